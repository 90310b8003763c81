// Short digests that tell whether something has changed. They are no defense against forgery.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace linkwave {

std::uint64_t digest_of(std::string_view text);

/// The file is read again only if it has been touched. Throws input_error.
std::uint64_t digest_of_file(const std::filesystem::path& path);

}  // namespace linkwave
