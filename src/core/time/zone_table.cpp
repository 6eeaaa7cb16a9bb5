#include "core/time/zone_table.h"

namespace vzorce {
namespace {

using enum SummerTime::TimeBase;
using std::chrono::Friday;
using std::chrono::Saturday;
using std::chrono::Sunday;
using std::chrono::Thursday;

constexpr unsigned last = SummerTime::last_week;

constexpr SummerTime europe{{3, last, Sunday, 60}, {10, last, Sunday, 60}, Utc};
constexpr SummerTime moldova{{3, last, Sunday, 0}, {10, last, Sunday, 0}, Utc};
constexpr SummerTime north_america{{3, 2, Sunday, 120}, {11, 1, Sunday, 60}, StandardTime};
constexpr SummerTime cuba{{3, 2, Sunday, 0}, {11, 1, Sunday, 0}, StandardTime};
constexpr SummerTime chile{{9, 1, Saturday, 28 * 60}, {4, 1, Saturday, 27 * 60}, Utc};
constexpr SummerTime australia{{10, 1, Sunday, 120}, {4, 1, Sunday, 120}, StandardTime};
constexpr SummerTime lord_howe{{10, 1, Sunday, 120}, {4, 1, Sunday, 90}, StandardTime, 30min};
constexpr SummerTime new_zealand{{9, last, Sunday, -10 * 60}, {4, 1, Sunday, -10 * 60}, Utc};
constexpr SummerTime egypt{{4, last, Friday, 0}, {10, last, Thursday, 23 * 60}, StandardTime};
constexpr SummerTime israel{{3, 4, Thursday, 26 * 60}, {10, last, Sunday, 60}, StandardTime};
constexpr SummerTime lebanon{{3, last, Sunday, 0}, {10, last, Sunday, -60}, StandardTime};

constexpr ZoneGroup groups[] = {
    {"", 0, &europe, "WET"},
    {"", 60, &europe, "CET"},
    {"", 120, &europe, "EET"},
    {"Africa", 0, nullptr, "Abidjan Accra Dakar"},
    {"Africa", 60, &europe, "Ceuta"},
    {"Africa", 60, nullptr, "Algiers Lagos Tunis"},
    {"Africa", 120, &egypt, "Cairo"},
    {"Africa", 120, nullptr, "Johannesburg Tripoli"},
    {"Africa", 180, nullptr, "Nairobi"},
    {"America", -600, &north_america, "Adak"},
    {"America", -540, &north_america, "Anchorage Juneau Metlakatla Nome Sitka Yakutat"},
    {"America", -480, &north_america, "Los_Angeles Tijuana Vancouver"},
    {"America", -420, &north_america, "Boise Cambridge_Bay Ciudad_Juarez Denver Edmonton Inuvik"},
    {"America", -420, nullptr, "Hermosillo Mazatlan Phoenix Whitehorse"},
    {"America", -360, &north_america, "Chicago Matamoros Menominee Ojinaga Rankin_Inlet Resolute Winnipeg"},
    {"America", -360, nullptr,
     "Belize Chihuahua Costa_Rica El_Salvador Guatemala Managua Merida Mexico_City Monterrey Regina "
     "Tegucigalpa"},
    {"America", -300, &cuba, "Havana"},
    {"America", -300, &north_america,
     "Detroit Grand_Turk Indianapolis Iqaluit Louisville Montreal Nassau New_York Port-au-Prince "
     "Toronto"},
    {"America", -300, nullptr, "Bogota Cancun Guayaquil Jamaica Lima Panama"},
    {"America", -240, &chile, "Santiago"},
    {"America", -240, &north_america, "Glace_Bay Goose_Bay Halifax Moncton Thule"},
    {"America", -240, nullptr,
     "Caracas Cuiaba Guadeloupe Guyana La_Paz Manaus Martinique Puerto_Rico Santo_Domingo"},
    {"America", -210, &north_america, "St_Johns"},
    {"America", -180, &north_america, "Miquelon"},
    {"America", -180, nullptr,
     "Asuncion Bahia Belem Buenos_Aires Cayenne Cordoba Fortaleza Montevideo Paramaribo Recife "
     "Sao_Paulo"},
    {"America", -120, &europe, "Godthab Nuuk Scoresbysund"},
    {"America/Argentina", -180, nullptr, "Buenos_Aires Cordoba"},
    {"America/Indiana", -300, &north_america, "Indianapolis"},
    {"America/Kentucky", -300, &north_america, "Louisville"},
    {"Arctic", 60, &europe, "Longyearbyen"},
    {"Asia", 120, &europe, "Famagusta Nicosia"},
    {"Asia", 120, &israel, "Jerusalem"},
    {"Asia", 120, &lebanon, "Beirut"},
    {"Asia", 180, nullptr, "Amman Baghdad Kuwait Qatar Riyadh"},
    {"Asia", 210, nullptr, "Tehran"},
    {"Asia", 240, nullptr, "Baku Dubai Tbilisi Yerevan"},
    {"Asia", 300, nullptr, "Almaty Karachi Tashkent Yekaterinburg"},
    {"Asia", 330, nullptr, "Calcutta Colombo Kolkata"},
    {"Asia", 345, nullptr, "Kathmandu Katmandu"},
    {"Asia", 360, nullptr, "Dhaka Omsk"},
    {"Asia", 420, nullptr, "Bangkok Ho_Chi_Minh Jakarta Krasnoyarsk Novosibirsk Saigon"},
    {"Asia", 480, nullptr, "Hong_Kong Irkutsk Kuala_Lumpur Manila Shanghai Singapore Taipei"},
    {"Asia", 540, nullptr, "Seoul Tokyo"},
    {"Asia", 600, nullptr, "Vladivostok"},
    {"Atlantic", -240, &north_america, "Bermuda"},
    {"Atlantic", -60, &europe, "Azores"},
    {"Atlantic", 0, &europe, "Canary Faeroe Faroe Madeira"},
    {"Atlantic", 0, nullptr, "Reykjavik"},
    {"Australia", 480, nullptr, "Perth"},
    {"Australia", 525, nullptr, "Eucla"},
    {"Australia", 570, &australia, "Adelaide Broken_Hill"},
    {"Australia", 570, nullptr, "Darwin"},
    {"Australia", 600, &australia, "Hobart Melbourne Sydney"},
    {"Australia", 600, nullptr, "Brisbane Lindeman"},
    {"Australia", 630, &lord_howe, "Lord_Howe"},
    {"Europe", 0, &europe, "Dublin Guernsey Isle_of_Man Jersey Lisbon London"},
    {"Europe", 60, &europe,
     "Amsterdam Andorra Belgrade Berlin Bratislava Brussels Budapest Busingen Copenhagen Gibraltar "
     "Ljubljana Luxembourg Madrid Malta Monaco Oslo Paris Podgorica Prague Rome San_Marino Sarajevo "
     "Skopje Stockholm Tirane Vaduz Vatican Vienna Warsaw Zagreb Zurich"},
    {"Europe", 120, &europe, "Athens Bucharest Helsinki Kiev Kyiv Mariehamn Riga Sofia Tallinn Vilnius"},
    {"Europe", 120, &moldova, "Chisinau"},
    {"Europe", 120, nullptr, "Kaliningrad"},
    {"Europe", 180, nullptr, "Istanbul Kirov Minsk Moscow Simferopol Volgograd"},
    {"Europe", 240, nullptr, "Astrakhan Samara Saratov Ulyanovsk"},
    {"Indian", 240, nullptr, "Mauritius Reunion"},
    {"Pacific", -600, nullptr, "Honolulu Tahiti"},
    {"Pacific", -360, &chile, "Easter"},
    {"Pacific", 600, nullptr, "Guam"},
    {"Pacific", 660, &australia, "Norfolk"},
    {"Pacific", 660, nullptr, "Noumea"},
    {"Pacific", 720, &new_zealand, "Auckland"},
    {"Pacific", 720, nullptr, "Fiji"},
    {"Pacific", 765, &new_zealand, "Chatham"},
};

} // namespace

std::span<const ZoneGroup> zone_groups() {
    return groups;
}

} // namespace vzorce
