/* Certificates for nng. Free a configuration with parlor_tls_release. */
#ifndef PARLOR_NET_TLS_H
#define PARLOR_NET_TLS_H

#include "base/error.h"

struct nng_tls_config;

struct nng_tls_config *parlor_tls_for_server(const char *cert_path, const char *key_path,
                                             ParlorError *error);

/* Trusts the certificates in `bundle_path`, or the system's if that is NULL. Any thread. */
struct nng_tls_config *parlor_tls_for_client(const char *host, const char *bundle_path,
                                             ParlorError *error);

void parlor_tls_release(struct nng_tls_config *config);

#endif
