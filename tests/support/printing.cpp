#include "support/printing.h"

#include "core/base/json.h"

doctest::String doctest::StringMaker<vzorce::Json>::convert(const vzorce::Json& json) {
    return vzorce::write_json(json).c_str();
}
