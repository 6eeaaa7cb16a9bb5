#include "support/files.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace vzorce {
namespace { constexpr std::string_view root = VZORCE_ROOT; } // namespace

std::string read_test_file(std::string_view path) {
    return read_source_file("tests/" + std::string(path));
}

std::string read_source_file(std::string_view path) {
    const std::ifstream file(std::filesystem::path(root) / path, std::ios::binary);
    if (!file) {
        std::cerr << "cannot read " << path << " in " << root << '\n';
        std::abort();
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::vector<std::string> list_source_files(std::string_view folder,
                                           std::initializer_list<std::string_view> endings) {
    std::vector<std::string> paths;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(std::filesystem::path(root) / folder)) {
        const std::string path = entry.path().lexically_relative(root).generic_string();
        const auto ends_the_path = [&](std::string_view ending) { return path.ends_with(ending); };
        if (entry.is_regular_file() && std::ranges::any_of(endings, ends_the_path)) {
            paths.push_back(path);
        }
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace vzorce
