"""Makes Kinetape Sans from Inter, by leaving out its substitutions and kerning. It needs fontTools.

Usage: python3 make.py FOLDER_OF_INTER
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

STYLES = ["Regular", "Italic", "Medium", "SemiBold", "SemiBoldItalic", "Bold", "BoldItalic"]
PRIVATE_USE = range(0xE000, 0xF900)

for style in STYLES:
    font = TTFont(Path(sys.argv[1]) / f"Inter-{style}.otf", recalcTimestamp=False)
    options = subset.Options(layout_features=["mark", "mkmk"], name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if code not in PRIVATE_USE])
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):  # the family's names, of which 6 may have no spaces
            record.string = str(record).replace("Inter", "KinetapeSans" if record.nameID == 6 else "Kinetape Sans")
    font["CFF "].cff.fontNames = [f"KinetapeSans-{style}"]
    font.save(Path(__file__).parent / f"KinetapeSans-{style}.otf")
