"""Usage: subset_font.py FONT OUTPUT_PREFIX

Cuts a face of Inter into OUTPUT_PREFIX_basic.otf, which the page starts with, and OUTPUT_PREFIX_wide.otf, which it
loads for a text that needs more. OUTPUT_PREFIX.json lists the code points that each really has.
"""

import json
import sys
from pathlib import Path

from fontTools import subset, unicodedata
from fontTools.ttLib import TTFont

SYMBOLS = "\u202f−–—…‘’‚“”„•→←↑↓≈≠≤≥√∞ΣΔ✓"
BASIC = {*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, SYMBOLS)}
WIDE_SCRIPTS = {"Latn", "Grek", "Cyrl"}
WIDE_BLOCKS = {"Combining Diacritical Marks", "Spacing Modifier Letters", "General Punctuation", "Currency Symbols"}


def is_wide(code):
    character = chr(code)
    wanted = unicodedata.script(character) in WIDE_SCRIPTS or unicodedata.block(character) in WIDE_BLOCKS
    # Dear ImGui's characters have 16 bits.
    return wanted and code not in BASIC and code <= 0xFFFF


def freeze_tabular_digits(font):
    """Maps the digits to their tabular glyphs, as Dear ImGui applies no OpenType features."""
    gsub = font["GSUB"].table
    feature = next(record.Feature for record in gsub.FeatureList.FeatureRecord if record.FeatureTag == "tnum")
    tabular = {}
    for index in feature.LookupListIndex:
        for table in gsub.LookupList.Lookup[index].SubTable:
            tabular.update(getattr(table, "ExtSubTable", table).mapping)
    digits = {code: tabular[font.getBestCmap()[code]] for code in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(digits)


def write_subset(source, wanted, output):
    """Returns the code points that the subset has."""
    font = TTFont(source, recalcTimestamp=False)
    freeze_tabular_digits(font)
    # Without subroutines the outlines take more bytes, but fewer once gzipped.
    options = subset.Options(hinting=False, desubroutinize=True, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=filter(wanted, font.getBestCmap()))
    subsetter.subset(font)
    font.save(output)
    return sorted(font.getBestCmap())


def main(source, prefix):
    coverage = {
        "basic": write_subset(source, BASIC.__contains__, f"{prefix}_basic.otf"),
        "wide": write_subset(source, is_wide, f"{prefix}_wide.otf"),
    }
    Path(f"{prefix}.json").write_text(json.dumps(coverage))


if __name__ == "__main__":
    main(*sys.argv[1:])
