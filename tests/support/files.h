// The files of the checkout, for tests. A file or folder that is not there ends the test program.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce {

/// The bytes of a file under tests/, such as "cases/guides.jsonl".
std::string read_test_file(std::string_view path);

/// The bytes of a file, by its path from the top of the checkout.
std::string read_source_file(std::string_view path);

/// The files at any depth under a folder such as "src" that have one of the endings, such as ".cpp":
/// sorted paths from the top of the checkout.
std::vector<std::string> list_source_files(std::string_view folder,
                                           std::initializer_list<std::string_view> endings);

} // namespace vzorce
