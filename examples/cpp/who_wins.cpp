// Prints who wins a board, a checked proof's claim, and the board's value.
#include <exception>
#include <iostream>
#include <snortlab/proof.hpp>
#include <snortlab/solve.hpp>
#include <snortlab/value.hpp>

int main(int argc, char** argv) {
  try {
    const auto board = snortlab::Board::parse(argc > 1 ? argv[1] : "tri:3,3+R2+R3");
    const snortlab::Limits limits{.seconds = 60};
    std::cout << to_text(snortlab::solve(board, {}, limits));
    const snortlab::Proof proof = snortlab::prove_board(board, {}, limits);
    if (proof.proved) std::cout << to_text(snortlab::check_certificate(proof.certificate));
    std::cout << to_text(snortlab::value(board, {}, limits));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
