#include "games/ogame/import/field_reader.h"

#include "core/locale/number_parsing.h"

namespace vzorce::ogame {

NextIndex FieldReader::read(std::size_t index, bool in_sentence) {
    if (ended_) {
        return std::nullopt;
    }
    if (view_[index].kind != Token::Kind::Words) {
        const NextIndex next = read_time(index);
        return next || in_sentence ? next : read_bare_resources(index);
    }
    const std::size_t value = view_.skip_punctuation(index + 1);
    const bool colon = view_.has_colon(index);
    if (view_[index].term == Term::Player && value > index + 1) {
        return read_player(index + 1);
    }
    if (view_[index].term == Term::Resources) {
        // With a colon, it is the sum of the three.
        if (colon || in_sentence) {
            return std::nullopt;
        }
        const NextIndex next = skip_run_together(value);
        return next ? next : read_bare_resources(value);
    }
    const bool is_label = colon || (!in_sentence && !view_.starts_line(value));
    return is_label && !opens_chat(index, value) ? read_labelled(index, value) : std::nullopt;
}

NextIndex FieldReader::read_counter_espionage(std::size_t index) {
    if (view_[index].term != Term::CounterEspionage) {
        return std::nullopt;
    }
    return read_percent(view_.skip_punctuation(index + 1), report_->counter_espionage_percent);
}

void FieldReader::skip(std::size_t index) {
    const Token::Kind kind = view_[index].kind;
    const bool fits = kind == Token::Kind::Punctuation || kind == Token::Kind::Number || labels_number(index);
    ended_ = ended_ || (past_resources() && !fits);
}

/// Matches a label and a number, such as `Resources: 16Mn`, in any language. It does not match `nice Loot:
/// 100%`.
bool FieldReader::labels_number(std::size_t index) const {
    const auto in_label = [](Token token) {
        return token.kind == Token::Kind::Words || token.kind == Token::Kind::Punctuation;
    };
    for (const std::size_t limit = index + max_tokens_in_name; index < limit && in_label(view_[index]);
         ++index) {
        if (view_.has_colon(index)) {
            return view_[view_.skip_punctuation(index + 1)].kind == Token::Kind::Number;
        }
        const Term next = view_[index + 1].term;
        if (view_.starts_line(index + 1) || next == Term::Loot || next == Term::Fleets ||
            next == Term::Defence) {
            break;
        }
    }
    return false;
}

/// A line that begins like a field, but goes on as a sentence: `Loot: 100% if you ask me`.
bool FieldReader::opens_chat(std::size_t label, std::size_t value) const {
    const auto number = view_.number(value);
    if (!number || !past_resources() || !view_.starts_line(label)) {
        return false;
    }
    const std::size_t end = number->range.end + (view_.is_punctuation(number->range.end, '%') ? 1 : 0);
    return view_.is_question_or_exclamation(end) ||
           !(view_.ends_entry(end) || labels_number(view_.skip_punctuation(end)));
}

bool FieldReader::repeats(std::size_t index) const {
    return view_[index].term == Term::Metal && view_.is_punctuation(index + 1, ':') && labelled_ &&
           report_->resources.metal;
}

NextIndex FieldReader::read_time(std::size_t index) {
    const Token::Kind kind = view_[index].kind;
    const std::size_t clock = view_.skip_punctuation(index + 1);
    if (!report_->time.empty() || has_resources() || view_[clock].kind != Token::Kind::Clock ||
        (kind != Token::Kind::Date && kind != Token::Kind::Number)) {
        return std::nullopt;
    }
    const std::string date = view_.tokens().original_text({index, index + 1});
    classic_ = classic_ || (kind == Token::Kind::Date && date.size() == std::string_view("MM-DD").size());
    report_->time = date + ' ' + view_.tokens().original_text({clock, clock + 1});
    return clock + 1;
}

NextIndex FieldReader::read_labelled(std::size_t label, std::size_t value) {
    switch (view_[label].term) {
    case Term::Metal: return read_resource(label, value, report_->resources.metal);
    case Term::Crystal: return read_resource(label, value, report_->resources.crystal);
    case Term::Deuterium: return read_resource(label, value, report_->resources.deuterium);
    case Term::Energy: return read_resource(label, value, report_->energy);
    default: return classic_ ? std::nullopt : read_modern(view_[label].term, value);
    }
}

/// The fields that no classic report has.
NextIndex FieldReader::read_modern(Term label, std::size_t value) {
    switch (label) {
    case Term::Loot: return read_percent(value, report_->loot_percent);
    case Term::Fleets: return read_total(value, report_->fleet_total);
    case Term::Defence: return read_total(value, report_->defence_total);
    case Term::Class:
    case Term::AllianceClass: return read_class(value);
    default: return std::nullopt;
    }
}

/// `Player: Moss Baron(I)` or `(Spieler 'Quarzfuchs')`.
NextIndex FieldReader::read_player(std::size_t begin) {
    const auto is_quote = [&](std::size_t index) {
        return view_.is_punctuation(index, '\'') || view_.is_punctuation(index, '"');
    };
    const auto ends_name = [&](std::size_t index) {
        return view_.starts_line(index) || view_.is_punctuation(index, '(') ||
               view_.is_punctuation(index, ')') ||
               (view_[index].term != Term::None && view_.is_punctuation(index + 1, ':'));
    };
    while (view_.is_punctuation(begin, ':') || view_.is_punctuation(begin, '*')) {
        ++begin;
    }
    const bool quoted = is_quote(begin);
    begin += quoted ? 1 : 0;
    if (!report_->player.empty() || has_resources() || view_[begin].kind == Token::Kind::End ||
        view_.is_punctuation(begin + 1, ':')) {
        return std::nullopt;
    }
    std::size_t end = begin + 1;
    while (!ends_name(end)) {
        ++end;
    }
    report_->player = view_.tokens().original_text({begin, quoted && is_quote(end - 1) ? end - 1 : end});
    return end;
}

NextIndex FieldReader::read_class(std::size_t value) {
    switch (view_[value].term) {
    case Term::Collector: report_->player_class = PlayerClass::Collector; break;
    case Term::General: report_->player_class = PlayerClass::General; break;
    case Term::Discoverer: report_->player_class = PlayerClass::Discoverer; break;
    case Term::Warriors: report_->alliance_class = AllianceClass::Warriors; break;
    default: return std::nullopt;
    }
    return value + 1;
}

NextIndex FieldReader::read_resource(std::size_t label, std::size_t value,
                                     std::optional<ReportedAmount>& field) {
    const auto number = view_.number(value);
    if (!number || field || bare_) {
        return std::nullopt;
    }
    labelled_ = true;
    const bool negative = view_.is_punctuation(value - 1, '-') && view_[value].gap == Gap::None;
    if (number->value && (!negative || view_[label].term == Term::Energy)) {
        field = number->value;
        field->amount *= negative ? -1 : 1;
    } else {
        report_->not_used.push_back(view_.tokens().original_text({label, number->range.end}));
    }
    return number->range.end;
}

NextIndex FieldReader::read_total(std::size_t value, std::optional<ReportedAmount>& field) {
    const auto number = view_.number(value);
    if (!number || !number->value || field) {
        return std::nullopt;
    }
    field = number->value;
    return number->range.end;
}

NextIndex FieldReader::read_percent(std::size_t value, std::optional<double>& field) {
    if (field || view_[value].kind != Token::Kind::Number || !view_.is_punctuation(value + 1, '%')) {
        return std::nullopt;
    }
    const auto percent = read_decimal(view_.tokens().folded({value, value + 1}));
    if (!percent || *percent > 100) {
        return std::nullopt;
    }
    field = *percent;
    return value + 2;
}

/// The detail view shows icons, so only numbers remain. What follows the first three depends on the version.
NextIndex FieldReader::read_bare_resources(std::size_t index) {
    if (has_resources()) {
        return std::nullopt;
    }
    std::vector<ParsedNumber> numbers = bare_numbers(index, true);
    if (numbers.size() < all_resources.size()) {
        numbers = bare_numbers(index, false);
    }
    if (numbers.size() < all_resources.size()) {
        return std::nullopt;
    }
    bare_ = true;
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        if (place < all_resources.size() && numbers[place].value) {
            report_->resources[all_resources[place]] = numbers[place].value;
        } else {
            report_->not_used.push_back(view_.tokens().original_text(numbers[place].range));
        }
    }
    return numbers.back().range.end;
}

/// Up to version 9, Chromium copies the amounts as one word, such as 442.257197.27341.195, which may split in
/// several ways.
NextIndex FieldReader::skip_run_together(std::size_t index) {
    if (has_resources() || !view_.starts_line(index) || view_[index].kind != Token::Kind::Number) {
        return std::nullopt;
    }
    std::size_t end = index + 1;
    while (view_[end].gap == Gap::None &&
           (view_[end].kind == Token::Kind::Number || view_[end].kind == Token::Kind::Words)) {
        ++end;
    }
    if (!view_.starts_line(end) || view_[end].kind == Token::Kind::Number) {
        return std::nullopt;
    }
    bare_ = true;
    report_->not_used.push_back(view_.tokens().original_text({index, end}));
    return end;
}

/// Spaces can group digits only if wider gaps separate the numbers.
std::vector<ParsedNumber> FieldReader::bare_numbers(std::size_t index, bool spaced) const {
    std::vector<ParsedNumber> numbers;
    while (const auto number = view_.number(index, spaced)) {
        const Token next = view_[number->range.end];
        if (spaced && next.gap < Gap::Wide && next.kind == Token::Kind::Number) {
            break;
        }
        numbers.push_back(*number);
        index = view_.skip_punctuation(number->range.end);
    }
    return numbers;
}

} // namespace vzorce::ogame
