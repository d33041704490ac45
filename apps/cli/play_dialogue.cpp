#include "cli/play_dialogue.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <unordered_set>

#include "base/players.hpp"
#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "portable/json_line.hpp"

namespace snortlab::cli {
namespace {

using api::JsonFields;

constexpr std::size_t longest_line = 1 << 16;

constexpr std::string_view help =
    "Type a vertex, or one of: hint, undo, moves, board, help, quit (or /hint, and so on).";

/// Empty at the end of the input.
std::optional<std::string> read_line() {
  std::string line;
  int c = 0;
  while ((c = std::getchar()) != EOF && c != '\n')
    if (line.size() < longest_line) line += static_cast<char>(c);
  if (interrupted() || (c == EOF && line.empty())) return std::nullopt;
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::string comment_on(const Advice& advice) {
  if (!advice.wins)
    return fmt::format("This is a guess, by {}: {}.",
                       advice.method == "greedy" ? "greedy play" : "bounds", advice.limit);
  if (!*advice.wins) return "Every move loses against best play.";
  if (advice.method == "book") return "This wins, by the opening book.";
  const bool is_one = advice.method == "pairing" || advice.method == "window";
  return fmt::format("This wins, by {}{}.", is_one ? "a " : "", advice.method);
}

class Dialogue {
 public:
  Dialogue(Match match, DialogueSettings settings)
      : match_(std::move(match)), settings_(std::move(settings)) {
    for (std::string& name : match_.board().vertices()) vertex_names_.insert(std::move(name));
  }

  ExitCode run() {
    if (!is_engine(Player::left) || !is_engine(Player::right)) say(help);
    while (!match_.winner()) {
      if (interrupted()) return ExitCode::interrupted;
      if (is_engine(match_.turn())) {
        play_for_engine();
      } else if (!take_turn()) {
        return refused_ ? ExitCode::bad_input : ExitCode::answered;
      }
    }
    show_board();
    const Player winner = opponent(match_.turn());
    say(fmt::format("{} has no move. {} wins.", name_of(match_.turn()), name_of(winner)),
        {{"winner", key_of(winner)}});
    return ExitCode::answered;
  }

 private:
  [[nodiscard]] bool is_engine(Player player) const {
    return player == Player::left ? settings_.engine_left : settings_.engine_right;
  }

  /// The text for people, or the object, if there is one, for programs.
  void say(std::string_view text, const JsonFields& object = {}) const {
    if (!settings_.json) {
      print(base::printable(text) + "\n");
    } else if (!object.empty()) {
      print(api::json_line(object) + "\n");
    }
    std::fflush(stdout);
  }

  void show_board() {
    if (!std::exchange(board_shown_, true) && !settings_.json)
      print("\n" + draw_board(match_.board()).text(screen()) + "\n");
  }

  void play_for_engine() {
    const Player player = match_.turn();
    const Advice advice = match_.advise(settings_.limits);
    match_.play(advice.move);
    board_shown_ = false;
    JsonFields object{{"player", key_of(player)}, {"move", advice.move}};
    if (!advice.wins) object.emplace_back("guess", true);
    say(fmt::format("{} plays {}. {}", name_of(player), advice.move, comment_on(advice)), object);
  }

  /// Reads and obeys one line. False if the user has left.
  bool take_turn() {
    show_board();
    if (!settings_.json) print(fmt::format("{} to move> ", name_of(match_.turn())));
    std::fflush(stdout);
    const auto line = read_line();
    if (!line || isatty(STDIN_FILENO) == 0) say(line.value_or(""));
    if (!line) return false;
    if (base::trim(*line).empty()) return true;
    try {
      refused_ = false;
      return obey(*line);
    } catch (const InputError& error) {
      refused_ = true;
      say(fmt::format("Refused: {}.", error.what()), {{"error", std::string_view(error.what())}});
      return true;
    }
  }

  bool obey(const std::string& line) {
    std::string word = base::lower(base::trim(line));
    // A vertex may be called "undo", and then the command is "/undo".
    if (vertex_names_.contains(std::string(base::trim(line)))) word.clear();
    if (word.starts_with('/')) word.erase(0, 1);

    if (word == "quit" || word == "exit") return false;
    if (word == "hint") {
      hint();
    } else if (word == "undo") {
      undo();
    } else if (word == "moves") {
      list("Legal moves:", "moves", match_.legal_moves());
    } else if (word == "help" || word == "?") {
      say(help, {{"help", help}});
    } else {
      if (word != "board") match_.play(line);
      board_shown_ = false;
    }
    return true;
  }

  void list(std::string text, const char* field, const std::vector<std::string>& names) const {
    for (const std::string& name : names) text += " " + name;
    say(text, {{field, names}});
  }

  void hint() const {
    const Advice advice = match_.advise(settings_.limits);
    say(fmt::format("Try {}. {}", advice.move, comment_on(advice)),
        {{"hint", advice.move}, {"wins", advice.wins}});
  }

  /// Back to the user's last turn.
  void undo() {
    const std::vector<std::string> moves = match_.moves();
    const std::ptrdiff_t count = is_engine(opponent(match_.turn())) ? 2 : 1;
    if (std::ssize(moves) < count) throw InputError("you have no move to take back");
    for (int k = 0; k < count; ++k) match_.undo();
    board_shown_ = false;
    list("Taken back:", "undone", {moves.end() - count, moves.end()});
  }

  Match match_;
  DialogueSettings settings_;
  std::unordered_set<std::string> vertex_names_;
  bool board_shown_ = false;
  /// Whether the last line was.
  bool refused_ = false;
};

}  // namespace

ExitCode run_dialogue(Match match, DialogueSettings settings) {
  return Dialogue(std::move(match), std::move(settings)).run();
}

}  // namespace snortlab::cli
