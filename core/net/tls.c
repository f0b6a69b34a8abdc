#include "net/tls.h"

#include <mbedtls/pk.h>
#include <mbedtls/version.h>
#include <mbedtls/x509_crt.h>
#include <nng/nng.h>
#include <nng/supplemental/tls/tls.h>
#include <string.h>

#include "base/files.h"
#include "base/language.h"
#include "net/frames.h"

enum {
    MOST_PEM_BYTES = 8 << 20
};

#if MBEDTLS_VERSION_MAJOR >= 3
static int fill_randomly(void *unused, unsigned char *bytes, size_t length)
{
    (void)unused;
    parlor_random_fill(bytes, length);
    return 0;
}
#define AND_RANDOMNESS , fill_randomly, NULL
#else
#define AND_RANDOMNESS
#endif

/* nng takes a key that belongs to another certificate, and then every handshake fails. */
static bool check_pair(const char *cert_path, const char *cert_text, const char *key_path,
                       const char *key_text, ParlorError *error)
{
    mbedtls_x509_crt cert;
    mbedtls_pk_context key;
    mbedtls_x509_crt_init(&cert);
    mbedtls_pk_init(&key);
    bool valid = false;
    if (mbedtls_x509_crt_parse(&cert, (const uint8_t *)cert_text, strlen(cert_text) + 1) != 0)
        parlor_fail(error, _("%s is not a PEM certificate with an RSA or ECDSA key"), cert_path);
    else if (mbedtls_pk_parse_key(&key, (const uint8_t *)key_text, strlen(key_text) + 1, NULL,
                                  0 AND_RANDOMNESS) != 0)
        parlor_fail(error, _("%s is not a PEM private key without a password"), key_path);
    else if (mbedtls_pk_check_pair(&cert.pk, &key AND_RANDOMNESS) != 0)
        parlor_fail(error, _("the key in %s does not match the certificate in %s"), key_path,
                    cert_path);
    else
        valid = true;
    mbedtls_pk_free(&key);
    mbedtls_x509_crt_free(&cert);
    return valid;
}

static nng_tls_config *give_up(nng_tls_config *config, int failure, ParlorError *error)
{
    parlor_tls_release(config);
    parlor_fail(error, _("cannot use TLS: %s"), nng_strerror(failure));
    return NULL;
}

nng_tls_config *parlor_tls_for_server(const char *cert_path, const char *key_path,
                                      ParlorError *error)
{
    if (!cert_path || !key_path) {
        parlor_fail_usage(error, _("TLS needs both a certificate and a key"));
        return NULL;
    }
    g_autofree char *cert = parlor_read_text(cert_path, MOST_PEM_BYTES, error);
    g_autofree char *key = cert ? parlor_read_text(key_path, MOST_PEM_BYTES, error) : NULL;
    if (!key) {
        parlor_fail_in(error,
                       cert ? _("cannot read the TLS key") : _("cannot read the certificate"));
        return NULL;
    }
    if (!check_pair(cert_path, cert, key_path, key, error))
        return NULL;
    nng_tls_config *config = NULL;
    int failure = nng_tls_config_alloc(&config, NNG_TLS_MODE_SERVER);
    if (!failure)
        failure = nng_tls_config_own_cert(config, cert, key, NULL);
    return failure ? give_up(config, failure, error) : config;
}

static const char *system_bundle(void)
{
    static const char *const places[] = {
        "/etc/ssl/certs/ca-certificates.crt",
        "/etc/pki/tls/certs/ca-bundle.crt",
        "/etc/ssl/ca-bundle.pem",
        "/etc/ssl/cert.pem",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        if (g_file_test(places[i], G_FILE_TEST_EXISTS))
            return places[i];
    return places[0];
}

/* One by one: nng refuses a whole bundle for a single certificate of a kind that it lacks. */
static int trust_each(nng_tls_config *config, const char *bundle)
{
    static const char footer[] = "-----END CERTIFICATE-----";
    g_auto(GStrv) parts = g_strsplit(bundle, footer, -1);
    int trusted = 0;
    for (char **part = parts; *part && part[1]; part++) {
        g_autofree char *cert = g_strconcat(*part, footer, "\n", NULL);
        trusted += nng_tls_config_ca_chain(config, cert, NULL) == 0;
    }
    return trusted;
}

nng_tls_config *parlor_tls_for_client(const char *host, const char *bundle_path, ParlorError *error)
{
    const char *path = bundle_path && *bundle_path ? bundle_path : system_bundle();
    g_autofree char *bundle = parlor_read_text(path, MOST_PEM_BYTES, error);
    if (!bundle) {
        parlor_fail_in(error, _("cannot read the trusted certificates"));
        return NULL;
    }
    nng_tls_config *config = NULL;
    int failure = nng_tls_config_alloc(&config, NNG_TLS_MODE_CLIENT);
    if (!failure)
        failure = nng_tls_config_auth_mode(config, NNG_TLS_AUTH_MODE_REQUIRED);
    if (!failure)
        failure = nng_tls_config_server_name(config, host);
    if (failure)
        return give_up(config, failure, error);
    if (trust_each(config, bundle) > 0)
        return config;
    parlor_tls_release(config);
    parlor_fail(error, _("there are no certificates to trust in %s"), path);
    return NULL;
}

void parlor_tls_release(nng_tls_config *config)
{
    if (config)
        nng_tls_config_free(config);
}
