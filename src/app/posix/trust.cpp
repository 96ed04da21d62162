#include <app/web/trust.hpp>

#include <openssl/ssl.h>

namespace lipout {

void trust_as_the_system_does(SSL_CTX* context) {
    SSL_CTX_set_default_verify_paths(context);
}

}  // namespace lipout
