#pragma once

#include <list>
#include <memory>
#include <vector>

#include "method/method.hpp"

namespace snortlab::prove {

/// Gives turns to the methods of all open questions.
///
/// Each method has a *clock*, which starts at its wait and counts its nodes. A round takes from
/// each question the method whose clock is earliest, and runs those that are behind, side by side,
/// until they have caught up and a little more. So cheap work comes first, and a hard question
/// starves no other. A question is closed by its first answer, or when all its methods have given
/// up.
class Scheduler {
 public:
  using OnFailure = std::function<void(const std::string& reason)>;

  explicit Scheduler(base::Budget& budget) : budget_(budget) {}

  /// The callbacks run between rounds, on the thread of `run`, and may ask further questions. If
  /// `on_answer` throws LimitReached, `on_failure` is told.
  template <class Question>
  void ask(const std::shared_ptr<Question>& question, std::vector<Method<Question>> methods,
           std::function<void(typename Question::Answer)> on_answer, OnFailure on_failure) {
    using Answer = typename Question::Answer;
    Open& open = open_.emplace_back(Open{question, std::move(on_failure)});
    for (Method<Question>& method : methods) {
      auto start = [question, begin = std::move(method.start), on_answer](base::Budget& budget) {
        Work<Answer> work = begin(*question, budget);
        return !work ? Work<Delivery>() : [work, on_answer](Turn turn) {
          return work(turn).with([&](Answer answer) -> Delivery {
            return [on_answer, kept = std::move(answer)]() mutable { on_answer(std::move(kept)); };
          });
        };
      };
      open.jobs.push_back({method.waits, method.share, std::move(start)});
    }
  }

  /// Until no question is open, or `has_enough` says so after a round. When the budget ends, every
  /// open question fails with that reason.
  void run(const std::function<bool()>& has_enough = {});
  void fail_all(const std::string& reason);
  /// The earliest clock of an open question: each has had at least so many nodes.
  [[nodiscard]] std::uint64_t clock() const { return open_.empty() ? 0 : earliest_clocks()[0]; }
  /// What the methods that are still at work have searched.
  [[nodiscard]] std::uint64_t open_nodes() const;

 private:
  /// Hands an answer to its callback.
  using Delivery = std::function<void()>;

  /// One method on one question.
  struct Job {
    std::uint64_t clock = 0;
    std::uint64_t share = 1;
    std::function<Work<Delivery>(base::Budget&)> start;
    /// Both are set at its first turn.
    std::unique_ptr<base::Budget> budget = {};
    Work<Delivery> work = {};
  };

  struct Open {
    /// It is kept for the jobs, which refer to it.
    std::shared_ptr<void> question;
    OnFailure on_failure;
    std::list<Job> jobs = {};
    /// A limit that a method met says more than any other reason.
    std::string limit = {};
    std::string reason = {};
    Delivery delivery = {};

    std::list<Job>::iterator earliest();
  };

  [[nodiscard]] std::array<std::uint64_t, 2> earliest_clocks() const;
  [[nodiscard]] std::uint64_t end_of_round() const;
  void run_round();
  void take_turn(Open& open, std::uint64_t end, int threads);
  void close(std::list<Open>::iterator open);

  base::Budget& budget_;
  std::list<Open> open_;
};

}  // namespace snortlab::prove
