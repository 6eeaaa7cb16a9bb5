"""Usage: subset_font.py FONT OUTPUT

Cuts a face of Inter down to the characters that Vzorce draws.
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont

BASIC_LATIN = range(0x20, 0x7F)
LATIN_1_AND_EXTENDED_A = range(0xA0, 0x180)
SYMBOLS = "\u202f−–—…‘’‚“”„•→←↑↓≈≠≤≥√∞ΣΔ✓"
CHARACTERS = [*BASIC_LATIN, *LATIN_1_AND_EXTENDED_A, *map(ord, SYMBOLS)]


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


def main(source, output):
    font = TTFont(source, recalcTimestamp=False)
    freeze_tabular_digits(font)
    # Without subroutines the outlines take more bytes, but fewer once gzipped.
    options = subset.Options(hinting=False, desubroutinize=True, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)
    font.save(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
