// Swordsmen and archers share whatever the chariots and hoplites leave, and their best split has a closed
// form. With a fractional split the score is concave in the hoplites, and bounds that of any whole split. So
// for each number of chariots, only the hoplites around that bound's peak need a look.
#include "games/grepolis/rules/defence_mix.h"

#include "games/grepolis/rules/bisection.h"

#include <algorithm>
#include <cmath>

namespace vzorce::grepolis {
namespace {

/// One weapon's weighted defence, as archers take the place of swordsmen.
struct DefenceLine {
    double start;
    double per_archer;
};

struct Split {
    double archers = 0;
    double score = -1;
};

class MixSearch {
public:
    MixSearch(const DefenceGoal& goal, Amount troops) : goal_(&goal), troops_(troops) {
        for (const Weapon weapon : land_weapons) {
            if (goal.weights[weapon] > 0) {
                const auto weighted = [&](const Counts& army) {
                    return static_cast<double>(defence_of(army, weapon)) / goal.weights[weapon];
                };
                const double swordsman = weighted({{id::swordsman, 1}});
                const auto gain = [&](ItemId unit) {
                    return weighted({{unit, 1}}) - swordsman * unit_type(unit).population;
                };
                terms_.push_back({weighted(goal.present) + swordsman * static_cast<double>(troops),
                                  gain(id::chariot), gain(id::hoplite), gain(id::archer)});
            }
        }
        lines_.resize(terms_.size());
    }

    Counts run() {
        const Amount max_chariots = goal_->chariots ? troops_ / unit_type(id::chariot).population : 0;
        for (Amount chariots = 0; chariots <= max_chariots; ++chariots) {
            const Amount max_hoplites = goal_->hoplites ? left_by(chariots, 0) : 0;
            const Amount peak = first_where(-1, max_hoplites, [&](Amount hoplites) {
                return best_split(chariots, hoplites + 1).score < best_split(chariots, hoplites).score;
            });
            for (Amount hoplites = peak; hoplites <= max_hoplites && try_mix(chariots, hoplites);) {
                ++hoplites;
            }
            for (Amount hoplites = peak - 1; hoplites >= 0 && try_mix(chariots, hoplites);) {
                --hoplites;
            }
        }
        return best_mix_;
    }

private:
    /// One weapon's weighted defence with swordsmen alone, and what each other unit changes in their place.
    struct Terms {
        double start;
        double per_chariot;
        double per_hoplite;
        double per_archer;
    };

    [[nodiscard]] Amount left_by(Amount chariots, Amount hoplites) const {
        return troops_ - chariots * unit_type(id::chariot).population - hoplites;
    }

    [[nodiscard]] double score_with(double archers) const {
        double score = HUGE_VAL;
        for (const DefenceLine& line : lines_) {
            score = std::min(score, line.start + line.per_archer * archers);
        }
        return score;
    }

    /// The lowest of some lines is highest at an end, or where two of them cross.
    Split best_split(Amount chariots, Amount hoplites) {
        std::ranges::transform(terms_, lines_.begin(), [&](const Terms& terms) {
            return DefenceLine{terms.start + terms.per_chariot * static_cast<double>(chariots) +
                                   terms.per_hoplite * static_cast<double>(hoplites),
                               terms.per_archer};
        });
        const double max_archers = goal_->archers ? static_cast<double>(left_by(chariots, hoplites)) : 0;
        Split best;
        const auto consider = [&](double archers) {
            if (const double score = score_with(archers); score > best.score) {
                best = {archers, score};
            }
        };
        consider(0);
        consider(max_archers);
        for (const DefenceLine& rising : lines_) {
            for (const DefenceLine& falling : lines_) {
                if (rising.per_archer > 0 && falling.per_archer < 0) {
                    const double crossing =
                        (falling.start - rising.start) / (rising.per_archer - falling.per_archer);
                    consider(std::clamp(crossing, 0.0, max_archers));
                }
            }
        }
        return best;
    }

    /// Returns false if not even a fractional split beats the best mix so far.
    bool try_mix(Amount chariots, Amount hoplites) {
        const Split bound = best_split(chariots, hoplites);
        if (bound.score <= best_score_) {
            return false;
        }
        for (const double split : {std::floor(bound.archers), std::ceil(bound.archers)}) {
            if (const double score = score_with(split); score > best_score_) {
                const auto archers = static_cast<Amount>(split);
                best_score_ = score;
                best_mix_ = {{id::swordsman, left_by(chariots, hoplites) - archers},
                             {id::archer, archers},
                             {id::hoplite, hoplites},
                             {id::chariot, chariots}};
            }
        }
        return true;
    }

    const DefenceGoal* goal_;
    Amount troops_; ///< Their population
    std::vector<Terms> terms_;
    std::vector<DefenceLine> lines_; ///< Those of the last split
    Counts best_mix_;
    double best_score_ = -1;
};

} // namespace

Amount defence_of(const Counts& army, Weapon weapon) {
    Amount sum = 0;
    for (const auto& [id, count] : army) {
        sum += count * unit_type(id).defence[weapon];
    }
    return sum;
}

Counts best_defence_mix(const DefenceGoal& goal) {
    // Each of the four takes as many slots as population, so swordsmen can stand for any mix.
    const auto is_too_many = [&](Amount troops) {
        return total(goal.shipping.equip({{id::swordsman, troops}}), &UnitType::population) > goal.population;
    };
    const Amount troops = first_where(0, goal.population + 1, is_too_many) - 1;
    return goal.shipping.equip(MixSearch(goal, troops).run());
}

} // namespace vzorce::grepolis
