#include <fmt/ranges.h>

#include <algorithm>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "forms/setup.hpp"
#include "text/common.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"

// The terms of a match beyond its rules: clocks, and odds for an uneven pair.
namespace tavli::forms {
namespace {

namespace menus = text::menus;
constexpr BySeat<std::string_view> seat_words{{"white", "black"}};

std::string name_at(Language language, const MatchSetup& setup, Seat seat) {
  return text::side_or_name(language, setup.players[seat],
                            seat == Seat::first ? Side::white : Side::black);
}

std::string clock_word(const std::optional<TimeControl>& clock) {
  return clock ? to_text(Clocks{{clock, clock}}) : "off";
}

std::vector<std::string> clock_choices() {
  std::vector<std::string> choices{"off"};
  choices.insert(choices.end(), clock_presets.begin(), clock_presets.end());
  return choices;
}

std::string uneven_clocks(Language language, const MatchSetup& setup) {
  std::vector<std::string> timed;
  for (const Seat seat : both_seats) {
    if (const auto& clock = setup.clocks[seat])
      timed.push_back(name_at(language, setup, seat) + ' ' + clock_word(clock));
  }
  return fmt::format("{}: {}", menus::clock(language), fmt::join(timed, ", "));
}

using SecondClock = EarlierChoices::SecondClock;

/// The first player's sets both clocks, until the second player is given another time.
Field clock_field(Language language, MatchSetup& setup, Seat seat, SecondClock& second) {
  const std::optional<TimeControl>& clock = setup.clocks[seat];
  const bool is_first = seat == Seat::first;
  return {.word = is_first ? "clock" : "black-clock",
          .label = is_first ? menus::clock(language) : "  " + name_at(language, setup, seat),
          .value = clock ? clock_word(clock) : menus::none(language),
          .note = (is_first ? menus::clock_note : menus::other_clock_note)(language),
          .choices = clock_choices(),
          .chosen = clock_word(clock),
          .set = [language, &setup, seat, &second](std::string_view typed) -> Complaint {
            const bool is_off =
                same_word(typed, "off") || folded(typed) == folded(menus::none(language));
            const auto clocks = is_off ? Clocks{} : read_clocks(on_latin_keys(typed));
            if (!clocks) return menus::valid_clocks(language);
            // Two times are one for each player, on whichever row they are typed.
            const bool is_pair = typed.find(',') != typed.npos;
            if (is_pair || (seat == Seat::first && second == SecondClock::follows))
              setup.clocks = *clocks;
            setup.clocks[seat] = (*clocks)[seat];
            if ((is_pair || seat == Seat::second) && are_even(setup.clocks))
              second = SecondClock::follows;
            return std::nullopt;
          },
          .typing = Typing::anywhere};
}

Field score_field(Language language, MatchSetup& setup) {
  const int most = setup.length.value_or(control::longest_match) - 1;
  const std::string score = fmt::format("{}", fmt::join(setup.playable_score().values, "-"));
  Field field{
      .word = "score",
      .label = menus::starting_score(language),
      .value = score,
      .note = menus::score_note(language, name_at(language, setup, Seat::first)),
      .choices = {"0-0"},
      .chosen = score,
      .set = [language, &setup, most](std::string_view typed) -> Complaint {
        const std::size_t dash = std::min(typed.find_first_of("-: "), typed.size());
        const int first = read_number<int>(typed.substr(0, dash)).value_or(-1);
        const int second =
            read_number<int>(trimmed(typed.substr(std::min(dash + 1, typed.size())))).value_or(-1);
        if (std::min(first, second) < 0 || std::max(first, second) > most) {
          const bool wins = setup.length && std::max(first, second) > most;
          return text::sentences({wins ? menus::score_wins_match(language) : "",
                                  menus::valid_scores(language, most, std::min(most, 2))});
        }
        setup.starting_score = {{first, second}};
        return std::nullopt;
      },
      .typing = Typing::anywhere};
  for (int points = 1; points <= std::min(most, 4); ++points)
    field.choices.push_back(fmt::format("{}-0", points));
  for (int points = std::min(most, 4); points >= 1; --points)
    field.choices.push_back(fmt::format("0-{}", points));
  return field;
}

Field handicap_field(Language language, MatchSetup& setup) {
  std::vector<std::optional<Advantage>> odds{std::nullopt};
  const int most = setup.variant->info().most_handicap;
  for (int amount = 1; amount <= most; ++amount) odds.emplace_back(Advantage{Seat::first, amount});
  for (int amount = most; amount >= 1; --amount) odds.emplace_back(Advantage{Seat::second, amount});
  const auto word = [](const std::optional<Advantage>& given) {
    return given ? fmt::format("{}:{}", seat_words[given->favoured], given->amount) : "none";
  };
  Field field{.word = "handicap",
              .label = menus::handicap(language),
              .value = menus::none(language),
              .note = menus::handicap_note(language),
              .chosen = word(setup.playable_handicap())};
  if (const auto given = setup.playable_handicap()) {
    const std::string name = name_at(language, setup, given->favoured);
    field.value = fmt::format("{} +{}", name, given->amount);
    field.note = menus::handicap_given(
        language, name, text::words_for(*setup.variant).handicap(language, given->amount));
  }
  std::ranges::transform(odds, std::back_inserter(field.choices), word);
  field.set = one_of(language, field.choices,
                     [&setup, odds](std::size_t index) { setup.handicap = odds[index]; },
                     {menus::none(language)});
  return field;
}

Field help_field(Language language, MatchSetup& setup) {
  using enum Help;
  constexpr std::array<BySeat<Help>, 4> grants{
      {{{allowed, allowed}}, {{allowed, refused}}, {{refused, allowed}}, {{refused, refused}}}};
  const std::vector<std::string> choices{"both", "white", "black", "none"};
  const std::vector names{menus::both(language), name_at(language, setup, Seat::first),
                          name_at(language, setup, Seat::second), menus::neither(language)};
  const auto index =
      static_cast<std::size_t>(std::ranges::find(grants, setup.help) - grants.begin());
  return {.word = "hints",
          .label = menus::hints_and_undo(language),
          .value = names.at(index),
          .note = menus::hints_note(language),
          .choices = choices,
          .chosen = choices.at(index),
          .set = one_of(
              language, choices,
              [&setup, grants](std::size_t taken) { setup.help = grants.at(taken); }, names)};
}

Field tutor_field(Language language, MatchSetup& setup) {
  // A bit of the index for each seat.
  const std::vector<std::string> choices{"none", "white", "black", "both"};
  const std::vector names{menus::neither(language), name_at(language, setup, Seat::first),
                          name_at(language, setup, Seat::second), menus::both(language)};
  Tutor& first = setup.players[Seat::first].tutor;
  Tutor& second = setup.players[Seat::second].tutor;
  const std::size_t index = static_cast<std::size_t>(first) + 2 * static_cast<std::size_t>(second);
  return {.word = "tutor",
          .label = text::learn::tutor(language),
          .value = names.at(index),
          .note = text::learn::tutor_note(language),
          .warning = tutor_warning(language, setup),
          .choices = choices,
          .chosen = choices.at(index),
          .set = one_of(
              language, choices,
              [&first, &second](std::size_t taken) {
                first = static_cast<Tutor>(taken % 2);
                second = static_cast<Tutor>(taken / 2);
              },
              names)};
}

}  // namespace

Form terms_form(Language language, MatchSetup& setup, EarlierChoices& earlier) {
  if (!are_even(setup.clocks)) earlier.second_clock = SecondClock::apart;
  Form form{clock_field(language, setup, Seat::first, earlier.second_clock),
            clock_field(language, setup, Seat::second, earlier.second_clock),
            score_field(language, setup),
            handicap_field(language, setup),
            help_field(language, setup),
            tutor_field(language, setup)};
  for (Field& field : form) {
    std::string& typed = earlier.typed[field.word];
    const auto is_choice = [&field](const std::string& value) {
      return std::ranges::count(field.choices, value) > 0;
    };
    if (!is_choice(field.chosen)) typed = field.chosen;
    if (!typed.empty() && !is_choice(typed)) field.choices.push_back(typed);
    field.set = [&earlier, set = field.set](std::string_view value) {
      Complaint complaint = set(value);
      if (!complaint) earlier.owners.reset();
      return complaint;
    };
  }
  return form;
}

std::string tutor_warning(Language language, const MatchSetup& setup) {
  for (const Seat seat : both_seats) {
    const Player& player = setup.players[seat];
    if (player.tutor == Tutor::off || setup.is_helped(seat)) continue;
    if (!player.computer)
      return text::learn::no_tutor_for(language, name_at(language, setup, seat));
    const Player& rival = setup.players[other(seat)];
    if (rival.tutor == Tutor::off || rival.computer)
      return text::learn::no_tutor_for_computer(language);
  }
  return {};
}

std::string terms_summary(Language language, MatchSetup setup) {
  std::vector<std::string> changes;
  if (!are_even(setup.clocks)) {
    changes.push_back(uneven_clocks(language, setup));
    setup.clocks = {};
  }
  MatchSetup even{.variant = setup.variant};
  EarlierChoices unused;
  const Form usual = terms_form(language, even, unused);
  const Form chosen = terms_form(language, setup, unused);
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    const Field& field = chosen[index];
    if (field.word != "black-clock" && field.chosen != usual[index].chosen)
      changes.push_back(fmt::format("{}: {}", field.label, field.value));
  }
  return fmt::format("{}", fmt::join(changes, " · "));
}

std::string terms_in_play(Language language, const Match& match) {
  MatchSetup setup = match.setup();
  for (const Seat seat : both_seats) {
    Player& player = setup.players[seat];
    player = {.name = text::player_name(language, player, seat),
              .tutor = match.setup().is_helped(seat) ? player.tutor : Tutor::off};
  }
  return terms_summary(language, std::move(setup));
}

}  // namespace tavli::forms
