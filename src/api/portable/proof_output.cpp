#include <fmt/core.h>

#include "portable/json.hpp"
#include "snortlab/proof.hpp"

namespace snortlab {
namespace {

Json class_or_null(std::optional<Outcome> outcome) {
  return outcome ? Json(std::string(1, letter(*outcome))) : Json();
}

Json json_of(const FamilyCase& one) {
  const auto if_proved = [&](auto number) { return one.outcome ? Json(number) : Json(); };
  return {{"from", one.from},
          {"step", one.step},
          {"outcome", class_or_null(one.outcome)},
          {"n0", if_proved(one.n0)},
          {"window", if_proved(one.window)},
          {"first_move", text_or_null(one.first_move)},
          {"isometry", text_or_null(one.isometry)},
          {"recipe", text_or_null(one.recipe)},
          {"positions", if_proved(one.positions)}};
}

Json json_of(const MemberOutcome& member) {
  return {{"n", member.n}, {"outcome", class_or_null(member.outcome)}};
}

Json json_of(const PaperStatement& statement) {
  return {{"name", statement.name},
          {"board", statement.board},
          {"verified", statement.verified},
          {"range", text_or_null(statement.range)},
          {"detail", statement.detail}};
}

template <class Item>
Json json_of(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(json_of(item));
  return list;
}

std::string line_of(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string_view status_of(const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::valid) return "valid";
  if (verdict.kind == Verdict::Kind::refuted) return "false";
  return verdict.kind == Verdict::Kind::malformed ? "malformed" : "unknown";
}

}  // namespace

std::string to_json(const Proof& proof) {
  Json object{{"proved", proof.proved}, {"outcome", class_or_null(proof.outcome)}};
  if (!proof.cases.empty()) {
    object["cases"] = json_of(proof.cases);
    object["exceptions"] = json_of(proof.exceptions);
  }
  object["method"] = text_or_null(proof.method);
  object["claim"] = text_or_null(proof.claim);
  object["explanation"] = text_or_null(proof.explanation);
  object["refutation"] = text_or_null(proof.refutation);
  object["limit"] = text_or_null(proof.limit);
  object["nodes"] = proof.nodes;
  object["seconds"] = proof.seconds;
  return line_of(object);
}

std::string to_json(const Verdict& verdict) {
  const bool known = verdict.kind != Verdict::Kind::unknown;
  return line_of({{"file", text_or_null(verdict.file)},
                  {"valid", known ? Json(verdict.kind == Verdict::Kind::valid) : Json()},
                  {"status", status_of(verdict)},
                  {"claim", text_or_null(verdict.claim)},
                  {"outcome", class_or_null(verdict.outcome)},
                  {"reason", text_or_null(verdict.reason)}});
}

std::string to_json(const PaperReport& report) {
  return line_of({{"statements", json_of(report.statements)}, {"misprints", report.misprints}});
}

std::string to_json(const AtlasEntry& entry) {
  Json object{{"family", entry.subject.family},
              {"parity", entry.subject.parity == Parity::odd ? "odd" : "even"}};
  object.update(json_of(entry.result));
  object["small"] = json_of(entry.small);
  object["limit"] = text_or_null(entry.limit);
  return line_of(object);
}

std::string to_text(const Proof& proof) {
  if (!proof.refutation.empty()) return fmt::format("The split is false: {}.\n", proof.refutation);
  std::string text;
  if (!proof.claim.empty()) text = fmt::format("Proved: {}\n{}\n", proof.claim, proof.explanation);
  if (proof.proved) return text;
  return text +
         fmt::format("{}: {}.\n", proof.cases.empty() ? "Unknown" : "Left open", proof.limit);
}

std::string to_text(const Verdict& verdict) {
  const std::string lead = verdict.file.empty() ? "" : verdict.file + ": ";
  if (verdict.kind == Verdict::Kind::valid)
    return fmt::format("{}valid. {}\n", lead, verdict.claim);
  return fmt::format("{}{}: {}\n", lead, status_of(verdict), verdict.reason);
}

std::string to_text(const PaperReport& report) {
  std::string text = "Each statement says that the first player wins.\n\n";
  for (const PaperStatement& one : report.statements)
    text += fmt::format("{:16} {:25} {:17} {}: {}\n", one.name, one.board, one.range,
                        one.verified ? "verified" : "FALSE", one.detail);
  text += '\n';
  for (const std::string& misprint : report.misprints) text += "Misprint: " + misprint + "\n";
  return text;
}

}  // namespace snortlab
