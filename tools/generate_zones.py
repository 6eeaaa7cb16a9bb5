"""Usage: generate_zones.py "$(tools/provide tzdata)" > src/core/time/zone_table.inc

Compiles the IANA time zone database with zic, and lists each zone's yearly rule and the periods that depart from it.
"""

import calendar
import collections
import itertools
import os
import pathlib
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import textwrap

SOURCES = "africa antarctica asia australasia europe northamerica southamerica etcetera backward".split()
# Devices name a zone by its place. The three abbreviations are what players type.
WANTED = re.compile(r"(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.+|[CEW]ET")
# Old second names that would be found by a word that means something else, or ahead of the usual name.
MISLEADING = re.compile(r"Australia/(ACT|North|South|Victoria|West)|Pacific/Samoa|Asia/Istanbul|Europe/Nicosia")
YEARS = range(2025, 2038)
START, END = (calendar.timegm((year, 1, 1, 0, 0, 0)) for year in (YEARS.start, YEARS.stop))

# `seconds` count from midnight UTC on the `week`th `weekday` of `month`. Week 5 is the last, and Sunday is 0.
Change = collections.namedtuple("Change", "month week weekday seconds")
SummerTime = collections.namedtuple("SummerTime", "start end shift")


def seconds_of(text):
    """Reads [-]H[:MM]."""
    hours, _, minutes = text.lstrip("-").partition(":")
    return (int(hours) * 60 + int(minutes or 0)) * (-60 if text.startswith("-") else 60)


def read_rule(text):
    """Reads a POSIX rule such as CET-1CEST,M3.5.0,M10.5.0/3, whose offsets count westwards."""
    zones, *changes = text.split(",")
    offsets = [-seconds_of(each) for each in re.findall(r"-?[\d:]+", re.sub(r"<.*?>", " ", zones))]
    if not changes:
        return offsets[0], None
    standard, summer = (*offsets, offsets[0] + 3600)[:2]

    def read_change(change, offset_before):
        day, _, time = change.removeprefix("M").partition("/")
        return Change(*map(int, day.split(".")), seconds_of(time or "2") - offset_before)

    return standard, SummerTime(read_change(changes[0], standard), read_change(changes[1], summer), summer - standard)


def instant_of(change, year):
    weeks = calendar.Calendar(calendar.SUNDAY).monthdayscalendar(year, change.month)
    days = [week[change.weekday] for week in weeks if week[change.weekday]]
    return calendar.timegm((year, change.month, days[min(change.week, len(days)) - 1], 0, 0, 0)) + change.seconds


def changes_by_rule(standard, summer):
    """Each instant with the offset from then on, from before START."""
    if not summer:
        return [(0, standard)]
    pairs = ((summer.start, standard + summer.shift), (summer.end, standard))
    return sorted((instant_of(change, year), offset) for year in (YEARS[0] - 1, *YEARS) for change, offset in pairs)


def read_zone_file(data):
    """The changes and the rule in the 64-bit half of a TZif file (RFC 8536)."""
    second_half = data[data.index(b"TZif", 4) :]
    times, types = struct.unpack_from(">2L", second_half, 32)
    fields = struct.unpack_from(f">{times}q{times}B" + "l2x" * types, second_half, 44)
    offsets = fields[2 * times :]
    changes = [(fields[i], offsets[fields[times + i]]) for i in range(times)]
    return [(-sys.maxsize, offsets[0]), *changes], data.split(b"\n")[-2].decode()


def offset_before(changes, instant):
    return [offset for start, offset in changes if start < instant][-1]


def irregular_periods(changes, regular):
    """Each end with the offset until then, up to the last time that the zone departs from its rule."""
    last_listed = min(changes[-1][0], END)
    ends = sorted({instant for instant, _ in changes + regular if START < instant < last_listed} | {last_listed})
    while ends and (ends[-1] <= START or offset_before(changes, ends[-1]) == offset_before(regular, ends[-1])):
        ends.pop()
    runs = itertools.groupby(ends, lambda end: offset_before(changes, end))
    return tuple((max(run), offset) for offset, run in runs)


def read_zones(source):
    """The names of the zones, by their standard offset, summer time and irregular periods."""
    zic = shutil.which("zic", path=os.environ.get("PATH", "") + ":/usr/sbin") or sys.exit("please install zic")
    names = collections.defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([zic, "-b", "fat", "-d", folder, *SOURCES], cwd=source, check=True)
        for file in sorted(pathlib.Path(folder).rglob("*")):
            name = file.relative_to(folder).as_posix()
            if file.is_file() and WANTED.fullmatch(name) and not MISLEADING.fullmatch(name):
                changes, rule = read_zone_file(file.read_bytes())
                standard, summer = read_rule(rule)
                names[standard, summer, irregular_periods(changes, changes_by_rule(standard, summer))].append(name)
    return names


def wrapped(text, quote=""):
    lines = textwrap.wrap(text, 110, drop_whitespace=not quote, break_on_hyphens=False)
    return "".join(f"\n    {quote}{line}{quote}" for line in lines)


def main():
    source = pathlib.Path(sys.argv[1])
    release = re.search(r"^Release (\w+)", (source / "NEWS").read_text("utf-8"), re.MULTILINE)[1]
    zones = read_zones(source)
    summers = sorted({summer for _, summer, _ in zones if summer})
    histories = sorted({periods for _, _, periods in zones if periods})

    print(f"// Generated by tools/generate_zones.py from the IANA time zone database, release {release}. Do not edit.")
    for number, summer in enumerate(summers):
        start, end = (f"{{{each.month}, {each.week}, {each.weekday}, {each.seconds // 60}}}" for each in summer[:2])
        print(f"constexpr SummerTime summer_{number}{{{start}, {end}, {summer.shift // 60}min}};")
    for number, periods in enumerate(histories):
        entries = " ".join(f"{{Instant({end}s),{offset // 60}min}}," for end, offset in periods)
        print(f"constexpr OffsetPeriod periods_{number}[] = {{{wrapped(entries)}\n}};")
    print("constexpr ZoneGroup groups[] = {")
    for (standard, summer, periods), names in sorted(zones.items(), key=lambda zone: (zone[0][0], zone[1])):
        rule = f"&summer_{summers.index(summer)}" if summer else "nullptr"
        history = f"periods_{histories.index(periods)}" if periods else "{}"
        listed = wrapped(" ".join(names), '"')
        print(f"{{{standard // 60}, {rule}, {history},{listed}}},")
    print("};")


if __name__ == "__main__":
    main()
