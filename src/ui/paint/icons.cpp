#include "ui/paint/icons.h"

#include <initializer_list>

namespace vzorce::ui {

void draw_icon(ImDrawList& list, app::Icon icon, ImVec2 corner, float scale, ImU32 colour) {
    const float thickness = 1.5F * scale;
    const auto line = [&](std::initializer_list<ImVec2> points) {
        for (const ImVec2 point : points) {
            list.PathLineTo(corner + point * scale);
        }
        list.PathStroke(colour, 0, thickness);
    };
    const auto circle = [&](ImVec2 centre, float radius) {
        list.AddCircle(corner + centre * scale, radius * scale, colour, 0, thickness);
    };
    const auto dot = [&](ImVec2 centre, float radius) {
        list.AddCircleFilled(corner + centre * scale, radius * scale, colour);
    };

    using enum app::Icon;
    switch (icon) {
    case Menu:
        line({{1, 3}, {15, 3}});
        line({{1, 8}, {15, 8}});
        line({{1, 13}, {15, 13}});
        break;
    case More:
        dot({3, 8}, 1.8F);
        dot({8, 8}, 1.8F);
        dot({13, 8}, 1.8F);
        break;
    case Close:
        line({{4, 4}, {12, 12}});
        line({{12, 4}, {4, 12}});
        break;
    case Add:
        line({{8, 3}, {8, 13}});
        line({{3, 8}, {13, 8}});
        break;
    case Undo:
        line({{6, 2}, {2, 6}, {6, 9}});
        line({{2, 6}, {10, 6}, {12, 7}, {13, 9}, {13, 11}, {12, 13}, {10, 14}, {6, 14}});
        break;
    case Redo:
        line({{10, 2}, {14, 6}, {10, 9}});
        line({{14, 6}, {6, 6}, {4, 7}, {3, 9}, {3, 11}, {4, 13}, {6, 14}, {10, 14}});
        break;
    case Pin:
        line({{5, 2}, {11, 2}});
        line({{6, 2}, {6, 7}, {4, 9}});
        line({{10, 2}, {10, 7}, {12, 9}});
        line({{4, 9}, {12, 9}});
        line({{8, 9}, {8, 15}});
        break;
    case Copy:
        line({{6, 6}, {14, 6}, {14, 14}, {6, 14}, {6, 6}});
        line({{10, 4}, {10, 2}, {2, 2}, {2, 10}, {4, 10}});
        break;
    case Share:
        line({{8, 2}, {8, 10}});
        line({{5, 5}, {8, 2}, {11, 5}});
        line({{3, 8}, {3, 14}, {13, 14}, {13, 8}});
        break;
    case Search:
        circle({7, 7}, 5);
        line({{11, 11}, {14, 14}});
        break;
    case Settings:
        line({{2, 4}, {14, 4}});
        line({{2, 8}, {14, 8}});
        line({{2, 12}, {14, 12}});
        dot({5, 4}, 1.8F);
        dot({11, 8}, 1.8F);
        dot({7, 12}, 1.8F);
        break;
    case Subtract: line({{3, 8}, {13, 8}}); break;
    case Down: line({{4, 6}, {8, 10}, {12, 6}}); break;
    case Right: line({{6, 4}, {10, 8}, {6, 12}}); break;
    case Alert:
        line({{8, 1}, {15, 14}, {1, 14}, {8, 1}});
        line({{8, 6}, {8, 10}});
        dot({8, 12}, 1);
        break;
    case Info:
        circle({8, 8}, 7.5F);
        line({{8, 7}, {8, 12}});
        dot({8, 4}, 1);
        break;
    case Home:
        line({{1, 8}, {8, 2}, {15, 8}});
        line({{3, 7}, {3, 14}, {13, 14}, {13, 7}});
        break;
    case Import:
        line({{8, 1}, {8, 10}});
        line({{5, 7}, {8, 10}, {11, 7}});
        line({{2, 9}, {2, 14}, {14, 14}, {14, 9}});
        break;
    case Edit: line({{2, 14}, {3, 10}, {11, 2}, {14, 5}, {6, 13}, {2, 14}}); break;
    case None: break;
    }
}

} // namespace vzorce::ui
