#include "models/core/file_content.hpp"

#include <array>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

using namespace std::string_view_literals;

struct signature {
  std::size_t offset;
  std::string_view bytes;
  const char* cause;
};

constexpr const char* tar_archive = "this is a tar archive; unpack it, and name the file inside";
constexpr const char* still_compressed = "this is compressed, or compressed twice; unpack it";
constexpr const char* web_page = "this is a web page; download the file itself";

/// A ChampSim trace starts with any eight bytes, so none of these is shorter than four.
constexpr auto signatures = std::to_array<signature>({
    {257, "ustar\0"sv, tar_archive},
    {257, "ustar  \0"sv, tar_archive},
    {0, "PK\3\4"sv, "this is a zip archive or a workbook; unpack it, or save the sheet as CSV"},
    {0, "7z\xbc\xaf\x27\x1c"sv, "this is a 7z archive; unpack it, and name the file inside"},
    {0, "\x1f\x8b\x08\0"sv, still_compressed},
    {0, "\x1f\x8b\x08\x08"sv, still_compressed},
    {0, "\xfd\x37zXZ\0"sv, still_compressed},
    {0, "\x28\xb5\x2f\xfd"sv, still_compressed},
    {0, "version https://git-lfs"sv,
     "this is a Git LFS pointer; fetch the file with `git lfs pull`"},
    {0, "<!DOCTYPE html"sv, web_page},
    {0, "<!DOCTYPE HTML"sv, web_page},
    {0, "<!doctype html"sv, web_page},
    {0, "<html"sv, web_page},
});

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

void refuse_stand_in(std::string_view head, const std::string& name) {
  for (const auto& [offset, bytes, cause] : signatures) {
    if (head.size() > offset && head.substr(offset).starts_with(bytes)) {
      throw input_error(name, cause);
    }
  }
}

std::string comma_advice(std::string_view number) {
  if (!number.contains(',')) return "";
  return "; it has a comma, so write a decimal point, and no separators";
}

}  // namespace linkwave
