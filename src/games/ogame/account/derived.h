// What follows from an account: lifeform totals, the research network, income and the present stock.
#pragma once

#include "core/calculator/account.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/player.h"

namespace vzorce::ogame {

/// Above its storage a stock stays as it is, unless a reactor burns it.
Resources stock_after(const Resources& stock, const PerResource<Seconds>& elapsed, const Planet& planet,
                      const Player& player);
/// The account's player, with the lifeform research of all their planets.
Player player_of(const Inputs& account);
/// A planet's or a moon's stock, grown since it was typed.
Resources present_stock(const Inputs& body, const Player& player, Instant now);
std::vector<Inputs> catch_up_stock(const Inputs& account, std::span<const Inputs> bodies, Instant now);
/// The net production of one of the account's planets.
Resources hourly_production(const Inputs& account, const Inputs& body);

void derive_lifeform_totals(const AccountView& view, Inputs& derived);
/// The laboratories of the other planets.
void derive_other_labs(const AccountView& view, Inputs& derived);
/// The production that pays for things. It is left out while the account has no mine.
void derive_income(const AccountView& view, Inputs& derived);
/// Where the account has no bonus fields, they are what the game states beyond the diameter and the
/// Terraformer.
void derive_bonus_fields(const AccountView& view, Inputs& derived);
/// The planet's stock after the whole minutes since it was typed, at today's production, up to its storage.
void derive_stock(const AccountView& view, Inputs& derived);

/// The time that each queue has left, after the whole minutes since it was entered.
void derive_research_queue(const AccountView& view, Inputs& derived);
void derive_planet_queues(const AccountView& view, Inputs& derived);

/// The present stock of all planets and moons together.
void derive_empire_stock(const AccountView& view, Inputs& derived);

/// The ships on the page's planet or moon, or else the first named fleet. Empty if the player has neither.
Counts ships_at_hand(const AccountView& view);

} // namespace vzorce::ogame
