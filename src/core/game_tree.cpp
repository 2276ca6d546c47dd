#include <tavli/core/game_tree.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "core/unicode.hpp"

namespace tavli {
namespace {

void append_words(std::string& text, std::string_view words) {
  words = trimmed(words);
  if (!words.empty()) text.append(text.empty() ? "" : " ").append(words);
}

struct CommentParts {
  std::string words;
  std::vector<EmbeddedCommand> commands;

  void take(std::string_view comment) {
    for (;;) {
      const std::size_t start = comment.find("[%");
      const std::size_t end = comment.find(']', start);
      if (end == std::string_view::npos) return append_words(words, comment);
      append_words(words, comment.substr(0, start));
      const std::string_view inside = comment.substr(start + 2, end - start - 2);
      const std::string_view name = inside.substr(0, inside.find(' '));
      commands.push_back({std::string(name), std::string(trimmed(inside.substr(name.size())))});
      comment.remove_prefix(end + 1);
    }
  }

  std::string joined() const {
    std::string text;
    for (const auto& [name, value] : commands) {
      text.append(text.empty() ? "[%" : " [%").append(name);
      text.append(value.empty() ? "" : " ").append(value).append("]");
    }
    append_words(text, words);
    return text;
  }
};

CommentParts parts_of(const Notes& notes) {
  CommentParts parts;
  for (const std::string& comment : notes.preface) parts.take(comment);
  for (const std::string& comment : notes.comments) parts.take(comment);
  return parts;
}

}  // namespace

std::string_view Notes::shown_mark() const {
  if (!mark.empty()) return mark;
  constexpr std::array<std::string_view, 6> marks{"!", "?", "!!", "??", "!?", "?!"};
  for (const int glyph : glyphs) {
    if (glyph >= 1 && glyph <= std::ssize(marks)) return marks.at(glyph - 1);
  }
  return {};
}

std::string Notes::words() const { return parts_of(*this).words; }

void Notes::set_words(std::string_view words) {
  std::string text = CommentParts{std::string(words), commands()}.joined();
  preface.clear();
  comments.clear();
  if (!text.empty()) comments.push_back(std::move(text));
}

std::vector<EmbeddedCommand> Notes::commands() const { return parts_of(*this).commands; }

std::optional<std::string> Notes::command(std::string_view name) const {
  for (EmbeddedCommand& found : commands()) {
    if (found.name == name) return std::move(found.value);
  }
  return std::nullopt;
}

void Notes::set_command(std::string_view name, std::string_view value) {
  for (std::vector<std::string>* list : {&preface, &comments}) {
    for (std::string& comment : *list) {
      CommentParts parts;
      parts.take(comment);
      const auto named = [name](const EmbeddedCommand& old) { return old.name == name; };
      if (std::erase_if(parts.commands, named) > 0) comment = parts.joined();
    }
    std::erase(*list, "");
  }
  if (value.empty()) return;
  EmbeddedCommand added{std::string(name), std::string(value)};
  std::ranges::replace(added.value, ']', ')');
  comments.push_back(CommentParts{.commands = {std::move(added)}}.joined());
}

GameTree::GameTree(StatePtr start) { entries_.push_back({{Node::Kind::setup, std::move(start)}}); }

bool GameTree::contains(NodeId id) const {
  const auto index = static_cast<std::size_t>(id);
  return index < entries_.size() && (id == NodeId::root || entries_[index].parent);
}

const GameTree::Entry& GameTree::entry(NodeId id) const {
  if (!contains(id)) throw std::out_of_range("no such node in the game tree");
  return entries_[static_cast<std::size_t>(id)];
}

GameTree::Entry& GameTree::entry(NodeId id) {
  return const_cast<Entry&>(std::as_const(*this).entry(id));
}

const Notes& GameTree::notes(NodeId id) const {
  static const Notes none;
  entry(id);
  const auto found = notes_.find(id);
  return found == notes_.end() ? none : found->second;
}

Notes& GameTree::edit_notes(NodeId id) {
  entry(id);
  return notes_[id];
}

std::optional<NodeId> GameTree::parent(NodeId id) const { return entry(id).parent; }

std::vector<NodeId> GameTree::children(NodeId id) const {
  std::vector<NodeId> all = entry(id).variations;
  if (const auto first = next(id)) all.insert(all.begin(), *first);
  return all;
}

std::vector<NodeId> GameTree::line_through(NodeId id) const {
  std::vector<NodeId> line;
  for (std::optional<NodeId> at = id; at; at = parent(*at)) line.push_back(*at);
  std::ranges::reverse(line);
  for (auto at = next(id); at; at = next(*at)) line.push_back(*at);
  return line;
}

NodeId GameTree::play(NodeId parent, Turn turn) {
  if (!node(parent).state) throw std::invalid_argument("no turn is legal after an illegal one");
  StatePtr state = node(parent).state->after(turn);
  const auto roll_of = [](const Turn& played) {
    return played.roll ? std::optional(played.roll->high_first()) : std::nullopt;
  };
  for (const NodeId child : children(parent)) {
    const Node& old = node(child);
    if (old.kind == Node::Kind::turn && old.state && roll_of(old.turn) == roll_of(turn) &&
        old.state->position_text() == state->position_text()) {
      return child;
    }
  }
  return add(parent, {Node::Kind::turn, std::move(state), std::move(turn)});
}

NodeId GameTree::append(NodeId parent, Node&& node) {
  entry(parent);
  entries_.push_back({std::move(node), parent});
  return static_cast<NodeId>(entries_.size() - 1);
}

NodeId GameTree::add(NodeId parent, Node node) {
  if (next(parent)) return add_variation(parent, std::move(node));
  const NodeId id = append(parent, std::move(node));
  entry(parent).next = id;
  return id;
}

NodeId GameTree::add_variation(NodeId parent, Node node) {
  const NodeId id = append(parent, std::move(node));
  entry(parent).variations.push_back(id);
  return id;
}

void GameTree::lead_with(NodeId id) {
  Entry& fork = entry(parent(id).value_or(id));
  if (!node(id).state && fork.next && node(*fork.next).state) return;
  if (std::erase(fork.variations, id) == 0) return;
  if (const auto old = std::exchange(fork.next, id)) {
    fork.variations.insert(fork.variations.begin(), *old);
  }
}

void GameTree::end_main_line_at_fault() {
  for (const NodeId id : main_line()) {
    if (node(id).state) continue;
    Entry& fork = entry(parent(id).value_or(id));
    fork.variations.insert(fork.variations.begin(), id);
    return fork.next.reset();
  }
}

void GameTree::prefer(NodeId id) {
  lead_with(id);
  end_main_line_at_fault();
}

void GameTree::promote(NodeId id) {
  for (std::optional at = id; at; at = parent(*at)) lead_with(*at);
  end_main_line_at_fault();
}

void GameTree::erase(NodeId id) {
  std::vector<NodeId> doomed{id};
  if (const auto up = parent(id)) {
    if (std::erase(entry(*up).variations, id) == 0) entry(*up).next.reset();
  } else {
    doomed = children(id);
    entry(id) = {node(id)};
  }
  while (!doomed.empty()) {
    const NodeId last = doomed.back();
    doomed.pop_back();
    for (const NodeId child : children(last)) doomed.push_back(child);
    notes_.erase(last);
    entry(last) = {};
  }
}

}  // namespace tavli
