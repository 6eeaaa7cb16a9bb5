#pragma once

#include "core/base/amount.h"

#include <array>
#include <cstdint>

namespace vzorce::ogame {

enum class Resource : std::uint8_t { Metal, Crystal, Deuterium };

inline constexpr std::array all_resources{Resource::Metal, Resource::Crystal, Resource::Deuterium};

template <typename T>
struct PerResource {
    T metal{};
    T crystal{};
    T deuterium{};

    constexpr T& operator[](Resource resource) { return this->*member(resource); }
    constexpr const T& operator[](Resource resource) const { return this->*member(resource); }

    friend bool operator==(const PerResource&, const PerResource&) = default;

private:
    static constexpr T PerResource::* member(Resource resource) {
        switch (resource) {
        case Resource::Metal: return &PerResource::metal;
        case Resource::Crystal: return &PerResource::crystal;
        default: return &PerResource::deuterium;
        }
    }
};

/// Calls `rule` for metal, crystal and deuterium, in that order.
template <typename Rule>
constexpr auto each_resource(const Rule& rule) {
    return PerResource<decltype(rule(Resource::Metal))>{rule(Resource::Metal), rule(Resource::Crystal),
                                                        rule(Resource::Deuterium)};
}

/// Arithmetic on these saturates, so that an overflow makes the answer a refusal.
using Resources = PerResource<Amount>;

constexpr Resources operator+(const Resources& a, const Resources& b) {
    return {saturating_add(a.metal, b.metal), saturating_add(a.crystal, b.crystal),
            saturating_add(a.deuterium, b.deuterium)};
}

constexpr Resources operator*(const Resources& each, Amount count) {
    return {saturating_multiply(each.metal, count), saturating_multiply(each.crystal, count),
            saturating_multiply(each.deuterium, count)};
}

constexpr Resources operator-(const Resources& a, const Resources& b) {
    return a + b * -1;
}

constexpr Resources& operator+=(Resources& a, const Resources& b) {
    return a = a + b;
}

constexpr Amount total(const Resources& resources) {
    return saturating_add(saturating_add(resources.metal, resources.crystal), resources.deuterium);
}

} // namespace vzorce::ogame
