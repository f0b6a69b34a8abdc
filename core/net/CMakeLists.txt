parlor_module(net
    SOURCES acceptor.c address.c connector.c dialer.c forwarded.c frames.c gate.c http.c listener.c
            lookup.c loop.c messages.c peer.c requests.c runtime.c stream.c tls.c upgrade.c
    USES base)

# These come without pkg-config files. Mbed TLS, which nng runs on, checks a key for it.
foreach(library nng wslay http_parser mbedx509 mbedcrypto)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(parlor_net PRIVATE "${${library}_LIBRARY}")
endforeach()
