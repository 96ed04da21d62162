// Windows fetches a root certificate only when a chain first needs it, so a copy of its store would
// lack most. It is asked for the root of each chain instead, and OpenSSL then checks that chain.

#include <windows.h>

#include <wincrypt.h>

#include <app/web/trust.hpp>

#include <openssl/ssl.h>

#include <array>
#include <memory>

namespace lipout {
namespace {

using Certificate = std::unique_ptr<const CERT_CONTEXT, decltype(&CertFreeCertificateContext)>;
using Chain = std::unique_ptr<const CERT_CHAIN_CONTEXT, decltype(&CertFreeCertificateChain)>;

Certificate add_to_store(HCERTSTORE store, X509* certificate) {
    unsigned char* bytes = nullptr;
    const int size = i2d_X509(certificate, &bytes);
    PCCERT_CONTEXT added = nullptr;
    if (size > 0) {
        CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, bytes, static_cast<DWORD>(size),
                                         CERT_STORE_ADD_ALWAYS, &added);
    }
    OPENSSL_free(bytes);
    return {added, CertFreeCertificateContext};
}

/// Null unless Windows trusts what the server sent, as a server's.
Chain trusted_chain(X509_STORE_CTX* check) {
    HCERTSTORE sent = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr);
    const Certificate server = add_to_store(sent, X509_STORE_CTX_get0_cert(check));
    const STACK_OF(X509)* others = X509_STORE_CTX_get0_untrusted(check);
    for (int index = 0; index < sk_X509_num(others); ++index) {
        add_to_store(sent, sk_X509_value(others, index));
    }
    std::array<char*, 1> uses{const_cast<char*>(szOID_PKIX_KP_SERVER_AUTH)};
    CERT_CHAIN_PARA wanted{.cbSize = sizeof wanted,
                           .RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, uses.data()}}};
    PCCERT_CHAIN_CONTEXT built = nullptr;
    if (server) {
        CertGetCertificateChain(nullptr, server.get(), nullptr, sent, &wanted, 0, nullptr, &built);
    }
    CertCloseStore(sent, 0);  // It stays for as long as one of its certificates does.
    Chain chain(built, CertFreeCertificateChain);
    if (chain && chain->TrustStatus.dwErrorStatus != CERT_TRUST_NO_ERROR) {
        chain.reset();
    }
    return chain;
}

int verify_with_windows_root(X509_STORE_CTX* check, void* /*unused*/) {
    if (const Chain chain = trusted_chain(check)) {
        const CERT_SIMPLE_CHAIN& links = *chain->rgpChain[0];
        const CERT_CONTEXT& root = *links.rgpElement[links.cElement - 1]->pCertContext;
        const unsigned char* bytes = root.pbCertEncoded;
        const std::unique_ptr<X509, decltype(&X509_free)> anchor(
            d2i_X509(nullptr, &bytes, static_cast<long>(root.cbCertEncoded)), X509_free);
        X509_STORE_add_cert(X509_STORE_CTX_get0_store(check), anchor.get());
    }
    return X509_verify_cert(check);
}

}  // namespace

void trust_as_the_system_does(SSL_CTX* context) {
    SSL_CTX_set_cert_verify_callback(context, verify_with_windows_root, nullptr);
}

}  // namespace lipout
