#include "cli/report/page.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "cli/host/atomic_file.hpp"

// The assembler joins the parts into the text before the data, and the text after it.
#define FILE_TEXT(path) ".incbin \"" path "\"\n"
#define SCRIPT(path) ".ascii \"<script>\"\n" FILE_TEXT(path) ".ascii \"</script>\"\n"
// clang-format off
asm(".pushsection .rodata\n"
    "linkwave_page_start:\n"
    FILE_TEXT(PAGE_FOLDER "/start.html")
    ".byte 0\n"
    "linkwave_page_scripts:\n"
    SCRIPT(PLOTLY_FILE)
    SCRIPT(PAGE_FOLDER "/elements.js")
    SCRIPT(PAGE_FOLDER "/plots.js")
    SCRIPT(PAGE_FOLDER "/run.js")
    SCRIPT(PAGE_FOLDER "/sweep_view.js")
    SCRIPT(PAGE_FOLDER "/pareto.js")
    SCRIPT(PAGE_FOLDER "/sweep.js")
    ".byte 0\n"
    ".popsection");
// clang-format on
extern "C" [[gnu::visibility("hidden")]] const char linkwave_page_start[];
extern "C" [[gnu::visibility("hidden")]] const char linkwave_page_scripts[];

namespace linkwave {

void write_page(const std::filesystem::path& path, const std::filesystem::path& scratch,
                const std::function<void(const json_sink&)>& write_data) {
  atomic_file page(path, scratch);
  page.write(linkwave_page_start);
  page.write(R"(<script type="application/json" id="data">)");
  // In JSON a `<` can only be inside a string. Without any, no text can end the script.
  write_data([&](std::string_view piece) {
    page.write(boost::replace_all_copy(std::string(piece), "<", "\\u003c"));
  });
  page.write("</script>\n");
  page.write(linkwave_page_scripts);
  page.write("\n<script>showReport();</script>\n</body>\n</html>\n");
  page.commit();
}

bool is_our_page(const std::filesystem::path& path) {
  std::string start(256, '\0');
  std::ifstream(path).read(start.data(), static_cast<std::streamsize>(start.size()));
  return start.contains(R"(<meta name="generator" content="linkwave">)");
}

}  // namespace linkwave
