// Maps values to places along an axis, and picks round values to label it with.
#pragma once

#include "core/calculator/figures.h"

#include <string>
#include <vector>

namespace vzorce::ui {

class Scale {
public:
    explicit Scale(const Axis& axis) : unit_(axis.unit), logarithmic_(axis.logarithmic) {}

    /// Whether the value has a place: it is finite, and above 0 on a logarithmic axis.
    [[nodiscard]] bool holds(double value) const;
    /// Widens the range to the value, if it has a place.
    void include(double value);
    /// The same for a margin, which leaves whole ticks whole.
    void make_room(double value);
    /// Widens the range to round ends, and to 0 where that is near.
    void round_ends(int max_ticks);

    [[nodiscard]] bool logarithmic() const { return logarithmic_; }
    [[nodiscard]] double low() const { return low_ < high_ ? low_ : middle() - margin(); }
    [[nodiscard]] double high() const { return low_ < high_ ? high_ : middle() + margin(); }

    /// From 0 at the low end to 1 at the high end.
    [[nodiscard]] float place_of(double value) const;

    /// Whole ones, if all the values were whole.
    [[nodiscard]] std::vector<double> ticks(int most) const;
    [[nodiscard]] double tick_step(int most) const;
    [[nodiscard]] std::string label(double value, Language language) const;

private:
    [[nodiscard]] double middle() const { return low_ == high_ ? low_ : 1; }
    [[nodiscard]] double margin() const;

    Unit unit_;
    bool logarithmic_;
    bool whole_ = true;
    double low_ = 1e300;
    double high_ = -1e300;
};

} // namespace vzorce::ui
