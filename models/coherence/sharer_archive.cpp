#include "models/coherence/sharer_archive.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <initializer_list>
#include <ranges>
#include <stdexcept>
#include <string>
#include <utility>

namespace linkwave {
namespace {

/// All archives share one database, so that its cache does not grow with the nodes. Without a name
/// it is an unlinked file in the folder that TMPDIR names, and it is never committed.
class sharer_database {
 public:
  /// Like the kernel, it is never destroyed.
  static sharer_database& instance() {
    static auto* const only = new sharer_database;
    return *only;
  }

  /// Runs a statement, and returns the first two columns of its rows.
  static std::vector<std::pair<std::int64_t, std::uint16_t>> run(
      sqlite3_stmt* statement, std::initializer_list<std::uint64_t> arguments) {
    for (int place = 0; const std::uint64_t each : arguments) {
      require(sqlite3_bind_int64(statement, ++place, static_cast<std::int64_t>(each)));
    }
    std::vector<std::pair<std::int64_t, std::uint16_t>> rows;
    while (sqlite3_step(statement) == SQLITE_ROW) {
      rows.emplace_back(sqlite3_column_int64(statement, 0), sqlite3_column_int(statement, 1));
    }
    require(sqlite3_reset(statement));
    return rows;
  }

  sqlite3_stmt* insert = nullptr;
  sqlite3_stmt* select = nullptr;
  sqlite3_stmt* erase = nullptr;

 private:
  sharer_database() {
    require(sqlite3_open_v2("", &file_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr));
    require(sqlite3_exec(file_,
                         "PRAGMA journal_mode = OFF; PRAGMA cache_size = -8192; BEGIN;"
                         "CREATE TABLE sharers (archive, block, node, place,"
                         "  PRIMARY KEY (archive, block, node)) WITHOUT ROWID",
                         nullptr, nullptr, nullptr));
    prepare(insert, "INSERT OR IGNORE INTO sharers VALUES (?, ?, ?, ?)");
    prepare(select, "SELECT place, node FROM sharers WHERE archive = ? AND block = ?");
    prepare(erase, "DELETE FROM sharers WHERE archive = ? AND block = ?");
  }

  void prepare(sqlite3_stmt*& statement, const char* text) {
    require(sqlite3_prepare_v2(file_, text, -1, &statement, nullptr));
  }

  static void require(int status) {
    if (status == SQLITE_OK) return;
    throw std::runtime_error(
        std::string("cannot keep the directory in a temporary file (see TMPDIR): ") +
        sqlite3_errstr(status));
  }

  sqlite3* file_ = nullptr;
};

}  // namespace

void sharer_archive::add(std::uint64_t block, std::span<const std::uint16_t> sharers) {
  const sharer_database& all = sharer_database::instance();
  for (const std::uint16_t node : sharers) {
    sharer_database::run(all.insert, {number_, block, node, sharers_added_++});
  }
}

std::vector<std::uint16_t> sharer_archive::take(std::uint64_t block) {
  const sharer_database& all = sharer_database::instance();
  auto found = sharer_database::run(all.select, {number_, block});
  if (!found.empty()) sharer_database::run(all.erase, {number_, block});
  std::ranges::sort(found);
  return found | std::views::values | std::ranges::to<std::vector>();
}

}  // namespace linkwave
