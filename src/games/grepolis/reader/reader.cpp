#include "games/grepolis/reader/reader.h"

#include "core/calculator/paste_box.h"
#include "games/grepolis/reader/gzip.h"
#include "games/grepolis/reader/world_text.h"

namespace vzorce::grepolis::reader {
namespace {

Result<std::string> convert_text(std::string_view text) {
    return read_world_text(text).map([text](const std::optional<WorldTable>& table) {
        std::string bytes;
        if (table) {
            append_table(bytes, *table);
            bytes += text.ends_with('\n') || text.ends_with('\r') ? "" : unfinished_mark;
        }
        return bytes;
    });
}

} // namespace

Result<std::string> convert(std::string_view file) {
    // A server may pack a packed file once more.
    const auto convert_packed = [](std::string_view bytes) {
        return is_gzip(bytes) ? unpack_gzip(bytes).and_then(convert_text) : convert_text(bytes);
    };
    return is_gzip(file) ? unpack_gzip(file).and_then(convert_packed) : convert_text(file);
}

void install() {
    install_converter(reader_name, convert);
}

} // namespace vzorce::grepolis::reader
