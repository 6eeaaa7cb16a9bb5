// The largest account that a player is likely to have, as the texts of its storage.
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const levels = (ids, level) => Object.fromEntries(ids.map((id) => [id, String(level)]));

const BODIES = 20;
const FACILITIES = [14, 15, 21, 22, 23, 24, 31, 33, 34, 36, 44];
const RESEARCH = [106, 108, 109, 110, 111, 113, 114, 115, 117, 118, 120, 121, 122, 123];
const units = {
  ships: levels([...range(202, 10), 213, 214, 215, 218, 219], 5000),
  defence: levels(range(401, 6), 2000),
};

/** Each planet has all buildings and all research of one lifeform. */
const planet = (index) => ({
  name: `Planet ${index + 1}`,
  coordinates: `1:${index + 1}:8`,
  max_temperature: "40",
  satellites: "900",
  crawlers: "500",
  stock_metal: "1000000",
  stock_metal_seen: 1772366400,
  buildings: { ...levels(range(1, 4), 30 + (index % 5)), ...levels(FACILITIES, 8) },
  lifeform_buildings: levels(range(11101 + 1000 * (index % 4), 12), 10),
  lifeform_research: levels(range(11201 + 1000 * (index % 4), 18), 10),
  ...units,
});

const moon = (index) => ({
  name: `Moon ${index + 1}`,
  coordinates: `1:${index + 1}:8`,
  moon: true,
  buildings: levels([14, 21, 41, 42, 43], 5),
  ...units,
});

const bodies = [...range(0, BODIES).map(planet), ...range(0, BODIES).map(moon)];

export const GROWN_ACCOUNT = {
  "vzorce/account/ogame/1": JSON.stringify({
    name: "Grown",
    values: {
      class: "collector",
      research: { ...levels(RESEARCH, 16), 124: "37" },
      ...levels(["humans_level", "rocktal_level", "mechas_level", "kaelesh_level"], 30),
      planets: Object.fromEntries(bodies.map((body, index) => [index + 1, body])),
    },
  }),
  "vzorce/page/ogame.cost": JSON.stringify({ inputs: { item: 1, level: "35" } }),
  "vzorce/page/ogame.flight": JSON.stringify({ inputs: { to: "2:50:4" } }),
};

/** What else a player may keep: a thousand reports, and a hundred scenarios. */
export function otherData(report) {
  const scenario = { calculator: "ogame.cost", inputs: { item: 1, level: 5 } };
  return {
    "vzorce/page/ogame.raids": JSON.stringify({ inputs: { text: report.repeat(1000) } }),
    ...Object.fromEntries(
      range(1, 100).map((id) => [`vzorce/scenario/${id}`, JSON.stringify({ name: `No. ${id}`, scenario })]),
    ),
  };
}
