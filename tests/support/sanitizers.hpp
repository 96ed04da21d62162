#pragma once

// Defines LIPOUT_SANITIZED under the sanitizers whose memory cannot be capped.

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define LIPOUT_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define LIPOUT_SANITIZED
#endif
#endif
