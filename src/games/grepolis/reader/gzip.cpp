#include "games/grepolis/reader/gzip.h"

#include <zlib.h>

#include <memory>

namespace vzorce::grepolis::reader {

Result<std::string> unpack_gzip(std::string_view file) {
    constexpr std::size_t megabyte = 1'000'000;
    constexpr std::size_t max_megabytes = 60; // Over ten times the largest file of a world
    constexpr int gzip_format = 16;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(file.data()),
                    .avail_in = static_cast<uInt>(file.size())};
    int status = inflateInit2(&stream, gzip_format + MAX_WBITS);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    std::string text;
    while (status == Z_OK) {
        if (text.size() >= max_megabytes * megabyte) {
            return fail({"grepolis.world.error.too_large"_t, {max_megabytes}});
        }
        const std::size_t filled = text.size();
        text.resize(filled + megabyte);
        stream.next_out = reinterpret_cast<Bytef*>(&text[filled]);
        stream.avail_out = megabyte;
        status = inflate(&stream, Z_NO_FLUSH);
        text.resize(text.size() - stream.avail_out);
    }
    if (status != Z_STREAM_END || stream.avail_in > 0) {
        return fail("grepolis.world.error.damaged"_t);
    }
    return text;
}

} // namespace vzorce::grepolis::reader
