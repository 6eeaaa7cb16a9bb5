#include "app/state/documents.h"

#include "core/base/unicode_text.h"

namespace vzorce::app {
namespace {

constexpr std::string_view own_prefix = "page";
constexpr std::string_view example_prefix = "example_page";
/// Most players have only this account, and its keys leave the id out.
constexpr std::string_view first_account = "1";

} // namespace

std::string page_key(std::string_view calculator, std::string_view account_id) {
    std::string key =
        std::string(account_id == example_id ? example_prefix : own_prefix).append("/").append(calculator);
    return account_id == example_id || account_id == first_account ? key : key.append("/").append(account_id);
}

std::optional<PageOwner> owner_of_page(std::string_view key) {
    const std::vector<std::string_view> parts = split(key, '/');
    if (parts.size() < 2 || (parts[0] != own_prefix && parts[0] != example_prefix)) {
        return std::nullopt;
    }
    const std::string_view own = parts.size() > 2 ? parts[2] : first_account;
    return PageOwner{parts[1].substr(0, parts[1].find('.')), parts[1],
                     parts[0] == own_prefix ? own : example_id};
}

} // namespace vzorce::app
