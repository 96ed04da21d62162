#pragma once

#include <openssl/types.h>

namespace lipout {

/// Lets a client accept the certificates of whichever authorities this system trusts. The
/// connection's own callback still checks the server's name.
void trust_as_the_system_does(SSL_CTX* context);

}  // namespace lipout
