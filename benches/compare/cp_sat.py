"""Prints the seconds that CP-SAT's circuit constraint needs for a closed knight's tour of a board file."""

import sys
from pathlib import Path

from ortools.sat.python import cp_model


def solving_seconds(rows: list[str]) -> float:
    squares = [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "X"]
    numbers = {square: number for number, square in enumerate(squares)}
    leaps = [(dr, dc) for dr in range(-2, 3) for dc in range(-2, 3) if abs(dr * dc) == 2]
    model = cp_model.CpModel()
    model.add_circuit(
        [
            (numbers[r, c], numbers[r + dr, c + dc], model.new_bool_var(""))
            for r, c in squares
            for dr, dc in leaps
            if (r + dr, c + dc) in numbers
        ]
    )
    solver = cp_model.CpSolver()
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        sys.exit("no tour")
    return solver.wall_time


if __name__ == "__main__":
    print(solving_seconds(Path(sys.argv[1]).read_text().split()))
