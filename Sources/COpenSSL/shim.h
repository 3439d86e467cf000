#define OPENSSL_SUPPRESS_DEPRECATED  // For `sha256_on_stack` alone.
#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/ocsp.h>
#include <openssl/param_build.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <openssl/x509v3.h>

/// Writes 32 bytes to `digest`. `EVP_Digest` gives the same, but allocates twice, and each validation hashes twice.
static inline int sha256_on_stack(const void *bytes, size_t count, uint8_t *digest) {
    SHA256_CTX state;
    int is_done = SHA256_Init(&state) && SHA256_Update(&state, bytes, count) && SHA256_Final(digest, &state);
    OPENSSL_cleanse(&state, sizeof state);
    return is_done;
}

// OpenSSL's stacks and its `free` are macros, which Swift cannot call.

/// A stack that borrows one certificate. NULL if memory has run out.
static inline STACK_OF(X509) *certificate_stack_new(X509 *certificate) {
    STACK_OF(X509) *stack = sk_X509_new_reserve(NULL, 1);
    if (stack) sk_X509_push(stack, certificate);
    return stack;
}

static inline int certificate_stack_count(STACK_OF(X509) *stack) { return sk_X509_num(stack); }
static inline void certificate_stack_free(STACK_OF(X509) *stack) { sk_X509_free(stack); }

/// NULL for an empty stack.
static inline const char *string_stack_first(STACK_OF(OPENSSL_STRING) *stack) {
    return sk_OPENSSL_STRING_value(stack, 0);
}

static inline void openssl_free(void *memory) { OPENSSL_free(memory); }

// Making a key from its numbers takes a list of parameters that borrows its values, which is simplest in C.

/// Frees `builder`. NULL unless `is_filled` and the parameters make a key of that type.
static inline EVP_PKEY *public_key_new(const char *type, OSSL_PARAM_BLD *builder, int is_filled) {
    EVP_PKEY *key = NULL;
    OSSL_PARAM *parameters = is_filled ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, type, NULL);
    if (parameters && context && EVP_PKEY_fromdata_init(context) == 1)
        EVP_PKEY_fromdata(context, &key, EVP_PKEY_PUBLIC_KEY, parameters);
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

static inline EVP_PKEY *rsa_public_key_new(const uint8_t *n, size_t n_length, const uint8_t *e, size_t e_length) {
    BIGNUM *modulus = BN_bin2bn(n, (int)n_length, NULL), *exponent = BN_bin2bn(e, (int)e_length, NULL);
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    EVP_PKEY *key = public_key_new("RSA", builder, builder && modulus && exponent
        && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_RSA_N, modulus)
        && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_RSA_E, exponent));
    BN_free(modulus);
    BN_free(exponent);
    return key;
}

static inline EVP_PKEY *p256_public_key_new(const uint8_t *point, size_t length) {
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    return public_key_new("EC", builder, builder
        && OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, SN_X9_62_prime256v1, 0)
        && OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point, length));
}
