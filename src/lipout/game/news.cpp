#include <lipout/game/news.hpp>

namespace lipout {

News::News(const News& other) = default;
News::News(News&& other) noexcept = default;
News& News::operator=(const News& other) = default;
News& News::operator=(News&& other) noexcept = default;
News::~News() = default;

}  // namespace lipout
