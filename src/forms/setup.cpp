#include "forms/setup.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/ascii.hpp"
#include "core/gentle.hpp"
#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "forms/records.hpp"
#include "store/people.hpp"
#include "text/common.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"
#include "text/reason.hpp"

namespace tavli::forms {
namespace {

namespace menus = text::menus;

constexpr std::array usual_lengths{1, 2, 3, 5, 7, 9, 11, 15, 21};

void note_choices(EarlierChoices& earlier, const MatchSetup& setup, Variants variants) {
  const VariantInfo& info = setup.variant->info();
  if (info.is_mix()) earlier.mix = setup.variant;
  if (board_sizes(variants, info.rules).size() > 1) earlier.size = info.size;
  if (setup.length && std::ranges::count(usual_lengths, *setup.length) == 0)
    earlier.length = setup.length;
  if (!earlier.owners) earlier.owners = setup.players;
}

/// Whether someone sits opposite the seat in which they were given their terms.
bool has_crossed(const BySeat<Player>& owners, const BySeat<Player>& players) {
  return std::ranges::any_of(both_seats, [&](Seat seat) {
    return !players[seat].computer && has_name_of(players[seat], owners[other(seat)]);
  });
}

void swap_terms(MatchSetup& setup) {
  std::ranges::reverse(setup.clocks.values);
  std::ranges::reverse(setup.starting_score.values);
  std::ranges::reverse(setup.help.values);
  std::swap(setup.players[Seat::first].tutor, setup.players[Seat::second].tutor);
  if (setup.handicap) setup.handicap->favoured = other(setup.handicap->favoured);
}

Field rules_field(Language language, MatchSetup& setup, const std::vector<const Variant*>& variants,
                  const EarlierChoices& earlier) {
  const Variant* const mix = earlier.mix;
  const text::GameWords& words = text::words_for(*setup.variant);
  const VariantInfo& info = setup.variant->info();
  std::vector<std::string_view> names = rules_names(variants);
  if (mix != nullptr)
    names.insert(std::ranges::find(names, mix->info().rule_set()) + 1, mix->info().rules);
  return {.word = "rules",
          .label = menus::rules(language),
          .value = words.rules_name(language, *setup.variant),
          .note = words.rules_summary(language, *setup.variant),
          .choices = {names.begin(), names.end()},
          .chosen = std::string(info.rules),
          .set = [language, &setup, variants,
                  size = earlier.size](std::string_view typed) -> Complaint {
            const std::string rules = rules_meant_by(variants, typed);
            auto variant = read_rules(variants, rules, size);
            if (!variant) variant = read_rules(variants, rules);
            if (!variant) return text::explain(language, variant.error());
            setup.variant = *variant;
            return std::nullopt;
          }};
}

Field board_field(Language language, MatchSetup& setup, const std::vector<const Variant*>& variants,
                  EarlierChoices& earlier) {
  const VariantInfo& info = setup.variant->info();
  const std::vector<int> sizes = board_sizes(variants, info.rules);
  Field field{.word = "size",
              .label = menus::board(language),
              .value = fmt::format("{0}x{0}", info.size.value_or(0)),
              .chosen = std::to_string(info.size.value_or(0))};
  if (const auto handicap = setup.playable_handicap(); handicap && handicap != setup.handicap)
    field.warning = menus::handicap_is_cut(language, handicap->amount);
  std::vector<std::string> shown;
  for (const int size : sizes) {
    field.choices.push_back(std::to_string(size));
    shown.push_back(fmt::format("{0}x{0}", size));
  }
  field.set = one_of(
      language, field.choices,
      [&setup, &earlier, variants, sizes](std::size_t index) {
        earlier.size = sizes[index];
        setup.variant = find_variant(variants, setup.variant->info().rules, sizes[index]);
      },
      shown);
  if (sizes.size() > 1) return field;
  const Variant& rule_set = *find_variant(variants, info.rule_set());
  const std::string rules = text::words_for(rule_set).rules_name(language, rule_set);
  field.set = [set = field.set, cause = menus::only_board(language, rules, field.value)](
                  std::string_view typed) { return set(typed) ? Complaint(cause) : std::nullopt; };
  return field;
}

std::vector<std::string> length_choices(std::optional<int> unusual) {
  std::set lengths(usual_lengths.begin(), usual_lengths.end());
  if (unusual) lengths.insert(*unusual);
  std::vector<std::string> choices{"none"};
  for (const int length : lengths) choices.push_back(std::to_string(length));
  return choices;
}

std::string length_note(Language language, const MatchSetup& setup) {
  const BySeat<int> score = setup.playable_score();
  if (score == setup.starting_score) return menus::match_note(language);
  return menus::score_is_cut(language, score[Seat::first], score[Seat::second]);
}

Field length_field(Language language, MatchSetup& setup, const EarlierChoices& earlier) {
  std::optional<int>& length = setup.length;
  return {.word = "match",
          .label = menus::match(language),
          .value = length ? menus::points(language, *length) : menus::endless(language),
          .note = length_note(language, setup),
          .choices = length_choices(earlier.length),
          .chosen = length ? std::to_string(*length) : "none",
          .set = [language, &length](std::string_view typed) -> Complaint {
            const int points = read_number<int>(typed).value_or(0);
            const bool is_endless =
                same_word(typed, "none") || folded(typed) == folded(menus::endless(language));
            if (!is_endless && (points < 1 || points > control::longest_match)) {
              return menus::valid_lengths(language, control::longest_match);
            }
            length = points > 0 ? std::optional(points) : std::nullopt;
            return std::nullopt;
          }};
}

/// The rules that the change brings back into force are as they last were.
const Variant* after_change(const Variant& before, const Variant* changed,
                            EarlierChoices& earlier) {
  const std::vector<HouseRule> old_rules = before.house_rules();
  for (const HouseRule& rule : old_rules) earlier.house_rules[rule.key] = rule.value;
  for (const auto& [key, value] : earlier.house_rules) {
    if (std::ranges::count(old_rules, key, &HouseRule::key) == 0)
      changed = *changed->with(fmt::format("{}={}", key, value));
  }
  return changed;
}

/// A form is made for every frame, so the pages of the other values wait until one is typed.
Setter house_rule_setter(Language language, const Variant*& variant, const HouseRule& rule,
                         EarlierChoices& earlier) {
  return [language, &variant, rule, &earlier](std::string_view typed) {
    std::vector<const Variant*> mixes;
    std::vector<std::string> shown;
    for (const std::string_view value : rule.values) {
      const Variant* const mix = *variant->with(fmt::format("{}={}", rule.key, value));
      mixes.push_back(mix);
      shown.push_back(text::words_for(*mix).house_rule_page(language, *mix, rule.key).title);
    }
    const auto take = [&](std::size_t index) {
      variant = after_change(*variant, mixes[index], earlier);
    };
    return one_of(language, {rule.values.begin(), rule.values.end()}, take, shown)(typed);
  };
}

using SeatPlayer = std::function<Complaint(Seat, Player)>;

struct SeatedPlayer {
  Side side{};
  Seat seat{};
  Player player;
  Player opponent;
};

SeatedPlayer seated_at(const MatchSetup& setup, Side side, Seat seat) {
  return {side, seat, setup.players[seat], setup.players[other(seat)]};
}

/// Everyone who has played but the opponent, and then no name. The player's own stays as it is.
std::vector<std::string> names_for(std::vector<std::string> names, const SeatedPlayer& seated) {
  for (std::string& name : names) {
    if (store::same_person(name, seated.player.name)) name = seated.player.name;
  }
  std::erase_if(names, [&opponent = seated.opponent](const std::string& name) {
    return !opponent.computer && store::same_person(name, opponent.name);
  });
  if (!names.empty()) names.emplace_back();
  return names;
}

/// A word of the computer's name, whether it was typed in Greek or on the Greek layout.
std::string in_english(std::string_view word) {
  if (folded(word) == folded(menus::computer(Language::greek))) return "computer";
  return folded(word) == folded("ήπιος") ? level_word(Level::gentle) : on_latin_keys(word);
}

std::string player_note(Language language, std::optional<Level> level) {
  if (!level) return menus::player_note(language);
  if (level == Level::gentle) return text::learn::gentle_note(language);
  return menus::level_note(language, number(*level), text::level_name(language, *level));
}

Field own_tutor_field(Language language, const SeatedPlayer& seated,
                      const SeatPlayer& seat_player) {
  const std::vector<std::string> choices(control::words::tutor.begin(),
                                         control::words::tutor.end());
  const auto index = static_cast<std::size_t>(seated.player.tutor);
  return {.word = seated.side == Side::white ? "white-tutor" : "black-tutor",
          .label = "  " + text::learn::tutor(language),
          .value = text::learn::tutor_states.at(index)(language),
          .note = text::learn::tutor_note(language),
          .choices = choices,
          .chosen = choices[index],
          .set = one_of(language, choices, [seated, seat_player](std::size_t taken) {
            seat_player(seated.seat,
                        {.name = seated.player.name, .tutor = static_cast<Tutor>(taken)});
          })};
}

void add_player_fields(Form& form, Language language, const SeatedPlayer& seated,
                       const SeatPlayer& seat_player, const People& people) {
  const auto& [side, seat, player, opponent] = seated;
  const std::string colour = side == Side::white ? "white" : "black";
  const std::string name = text::player_name(language, player, seat);
  // A name is kept behind the computer for its owner's return, unless they now sit opposite.
  const std::string kept = player.computer && has_name_of(player, opponent) ? "" : player.name;
  std::vector<std::string> choices{"person"};
  choices.insert(choices.end(), computer_levels.begin(), computer_levels.end());
  form.push_back(
      {.word = colour,
       .label = text::side_name(language, side),
       .value = player.computer ? name : menus::person(language),
       .note = player_note(language, player.computer),
       .choices = choices,
       .chosen = player.computer ? "computer:" + level_word(*player.computer) : "person",
       .set = [language, seated, seat_player, kept](std::string_view typed) -> Complaint {
         const bool is_person =
             same_word(typed, "person") || folded(typed) == folded(menus::person(Language::greek));
         auto read = is_person ? Player{kept} : read_player(typed);
         if (const auto level = read_computer(typed)) read = Player{.computer = level};
         if (!read) return menus::valid_players(language);
         if (read->computer) read->name = kept;
         read->tutor = seated.player.tutor;
         return seat_player(seated.seat, *read);
       }});
  if (player.computer) return;
  form.push_back({.word = colour + "-name",
                  .label = "  " + menus::name(language),
                  .value = name,
                  .note = menus::name_note(language),
                  .warning = has_name_of(player, opponent) ? menus::namesake_note(language) : "",
                  .chosen = player.name,
                  .set =
                      [seated, seat_player](std::string_view typed) {
                        return seat_player(seated.seat,
                                           {.name = std::string(trimmed(plain_text(typed))),
                                            .tutor = seated.player.tutor});
                      },
                  .typing = Typing::anywhere,
                  .suggestions = [people, seated] { return names_for(people(), seated); }});
}

}  // namespace

Form setup_form(control::Session& session, MatchSetup& setup, EarlierChoices& earlier) {
  const Language language = session.language;
  const auto variants = variants_like(*setup.variant, session.services.variants);
  note_choices(earlier, setup, variants);
  Form form{rules_field(language, setup, variants, earlier)};
  if (setup.variant->info().size) form.push_back(board_field(language, setup, variants, earlier));
  const auto seat_player = [&setup, &earlier](Seat seat, Player player) -> Complaint {
    const BySeat<Player> owners = earlier.owners.value_or(setup.players);
    const bool had_crossed = has_crossed(owners, setup.players);
    setup.players[seat] = std::move(player);
    if (has_crossed(owners, setup.players) != had_crossed) swap_terms(setup);
    return std::nullopt;
  };
  for (const Side side : both_sides) {
    add_player_fields(form, language, seated_at(setup, side, seat_with(side, Seat::first)),
                      seat_player, [&session] { return known_people(session); });
  }
  form.push_back(length_field(language, setup, earlier));
  if (setup.variant->info().chance == Chance::dice) {
    form.push_back(enum_field(
        language,
        {"dice", menus::dice, menus::dice_note, control::words::dice, menus::dice_sources},
        setup.dice));
  }
  return form;
}

Form house_rules_form(Language language, const Variant*& variant, EarlierChoices& earlier) {
  const text::GameWords& words = text::words_for(*variant);
  Form form;
  for (const HouseRule& rule : variant->house_rules()) {
    const text::RulePage page = words.house_rule_page(language, *variant, rule.key);
    const std::vector<std::string> values(rule.values.begin(), rule.values.end());
    form.push_back({.word = std::string(rule.key),
                    .label = words.house_rule_title(language, rule.key),
                    .value = page.title,
                    .note = page.words,
                    .choices = values,
                    .chosen = std::string(rule.value),
                    .set = house_rule_setter(language, variant, rule, earlier),
                    .diagram = page.diagram});
  }
  return form;
}

Form players_form(Language language, const MatchSetup& setup, Seat white, const Seating& seating) {
  const auto seat_player = [language, &setup, seating](Seat seat, Player player) -> Complaint {
    const Player& opponent = setup.players[other(seat)];
    const bool names_opponent =
        has_name_of(player, opponent) &&
        !store::same_person(player.name, setup.players[seat].identity().name);
    if (names_opponent && !seating.change_sides)
      return menus::has_other_side(language, plain_text(opponent.name));
    names_opponent ? seating.change_sides() : seating.set_player(seat, std::move(player));
    return std::nullopt;
  };
  Form form;
  for (const Side side : both_sides) {
    const SeatedPlayer seated = seated_at(setup, side, seat_with(side, white));
    add_player_fields(form, language, seated, seat_player, seating.people);
    if (setup.is_helped(seated.seat))
      form.push_back(own_tutor_field(language, seated, seat_player));
  }
  return form;
}

Seating seating_of(control::PlayController& play, People people) {
  Seating seating{
      .set_player = [&play](Seat seat, Player player) { play.set_player(seat, std::move(player)); },
      .people = std::move(people)};
  if (!play.refusal_of(control::Action::change_sides))
    seating.change_sides = [&play] { play.act(control::Action::change_sides); };
  return seating;
}

bool has_name_of(const Player& player, const Player& opponent) {
  return !opponent.computer && !store::person_key(player.name).empty() &&
         store::same_person(player.name, opponent.name);
}

std::string rules_meant_by(Variants variants, std::string_view typed) {
  for (const Variant* variant : variants) {
    const std::string shown = text::words_for(*variant).rules_name(Language::greek, *variant);
    if (folded(shown) == folded(typed)) return std::string(variant->info().rules);
  }
  std::string keys = on_latin_keys(typed);
  return read_rules(variants, keys) ? std::move(keys) : lower_case(typed);
}

std::optional<Player> read_player(std::string_view typed) {
  constexpr std::string_view computer = "computer";
  const std::string who(trimmed(plain_text(typed)));
  if (!lower_case(who).starts_with(computer)) return Player{.name = who};
  std::string_view rest = trimmed(std::string_view(who).substr(computer.size()));
  if (rest.empty()) return Player{.computer = Level::club};
  // The colon is easily left out, but "Computer club" may be somebody's name.
  const bool has_sign = rest.starts_with(':') || rest.starts_with('=');
  const bool means_level = has_sign || std::ranges::all_of(rest, is_digit);
  if (has_sign) rest = trimmed(rest.substr(1));
  if (const auto level = read_level(rest)) return Player{.computer = level};
  return means_level ? std::nullopt : std::optional(Player{.name = who});
}

std::optional<Level> read_computer(std::string_view typed) {
  // On the Greek layout the colon's key gives a diaeresis.
  std::u32string letters = to_utf32(typed);
  std::ranges::replace(letters, U'¨', U':');
  const std::string spelt = to_utf8(letters);
  std::vector<std::string> words;
  for (const std::string_view word : words_of(spelt, " :()")) words.push_back(in_english(word));
  const std::string gentle = level_word(Level::gentle);
  if (words == std::vector{gentle} || words == std::vector<std::string>{gentle, "computer"})
    return Level::gentle;
  if (words.size() > 2) return std::nullopt;
  return read_player(fmt::format("{}", fmt::join(words, " "))).value_or(Player{}).computer;
}

}  // namespace tavli::forms
