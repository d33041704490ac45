#pragma once

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "formats/read.hpp"

namespace snortlab::formats {

/// Edges, isolated vertices and marks, sorted: "a-b c c:left".
inline std::string summary(const graph::MarkedGraph& board) {
  std::set<std::string> parts;
  const graph::Graph& graph = board.graph;
  for (const auto& [u, v] : graph.edges())
    parts.insert(std::min(graph.name(u), graph.name(v)) + "-" +
                 std::max(graph.name(u), graph.name(v)));
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (graph.neighbours(v).empty()) parts.insert(graph.name(v));
    for (const auto& [mark, word] : {std::pair{graph::left_tint, ":tint=left"},
                                     {graph::right_tint, ":tint=right"},
                                     {graph::left_stone, ":stone=left"},
                                     {graph::right_stone, ":stone=right"}})
      if (board.has(v, mark)) parts.insert(graph.name(v) + word);
  }
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : " ") + part;
  return text;
}

struct Case {
  std::string text;
  /// The summary; or for a refusal, a part of the message.
  std::string expected;
  /// A part of the first warning. Without it there must be none.
  std::string warning = {};
  std::string format = {};
  std::string path = {};
};

inline void expect_read(const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    SCOPED_TRACE(one.text);
    try {
      const Reading reading = read(one.text, one.format, one.path);
      EXPECT_EQ(summary(reading.board), one.expected);
      const std::string warning = reading.warnings.empty() ? "" : reading.warnings[0];
      EXPECT_TRUE(one.warning.empty() ? warning.empty() : warning.find(one.warning) != warning.npos)
          << warning;
    } catch (const InputError& error) {
      ADD_FAILURE() << error.what();
    }
  }
}

inline void expect_refused(const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    SCOPED_TRACE(one.text.substr(0, 200));
    try {
      ADD_FAILURE() << "read as "
                    << summary(read(one.text, one.format, one.path, 3 + one.text.size() / 9).board);
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(one.expected), std::string::npos) << error.what();
    }
  }
}

/// A text with two readings. It is refused with `cause`, and each option that the message offers
/// must give the graph that stands beside it, and no other option may be offered.
struct TwoReadings {
  std::string text;
  std::string cause;
  std::map<std::string, std::string> offers;
  std::string path = {};
};

inline void expect_offers(const std::vector<TwoReadings>& cases) {
  for (const auto& [text, cause, offers, path] : cases) {
    SCOPED_TRACE(text);
    try {
      ADD_FAILURE() << "read as " << summary(read(text, {}, path).board);
    } catch (const InputError& error) {
      const std::string message = error.what();
      EXPECT_THAT(message, ::testing::HasSubstr(cause));
      for (const std::string& format : format_names()) {
        const bool is_offered = message.find("--input-format " + format) != message.npos;
        EXPECT_EQ(is_offered, offers.contains(format)) << format << ": " << message;
        if (!is_offered || !offers.contains(format)) continue;
        const Reading reading = read(text, format, path);
        EXPECT_EQ(summary(reading.board), offers.at(format));
        EXPECT_THAT(message, ::testing::HasSubstr(option_for(reading)));
      }
    }
  }
}

}  // namespace snortlab::formats
