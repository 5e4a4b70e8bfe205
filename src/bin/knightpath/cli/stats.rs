//! `knightpath stats`.

use std::io::{self, Write};

use anyhow::Result;
use knightpath::{
    Move, Square,
    tour::{Shares, measure},
    words::counted,
};
use serde_json::json;

use super::{
    Verdict,
    loading::Takes,
    output::progress_bar,
    seeking::{Seeking, report},
};

const BAR_WIDTH: f64 = 40.0;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  knightpath stats 50x50 --method braid --obfuscate --samples 1000"
)]
pub struct Args {
    #[command(flatten)]
    seeking: Seeking,
    /// How many tours to make
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    samples: u64,
    /// Print the means and standard deviations as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict> {
    let loaded = args.seeking.loader()?.load(Takes::Blocks)?;
    let board = loaded.position.board();
    let request = args.seeking.request(board);
    args.seeking.note_unused_time_limit(&request, board);
    args.seeking
        .note_unused_start("on the statistics of closed tours");
    let progress = progress_bar(args.samples, "Sampling");
    let measured = measure(board, &request, args.samples, || progress.inc(1));
    progress.finish_and_clear();
    let stats = match measured {
        Ok(stats) => stats,
        Err(failure) => return report(&failure, board, &request),
    };
    if args.json {
        let shares = |shares: &Shares| json!({"mean": shares.mean, "stdev": shares.stdev()});
        writeln!(
            out,
            "{}",
            json!({"moves": shares(&stats.moves), "turns": shares(&stats.turns)})
        )?;
        return Ok(Verdict::Answered);
    }
    writeln!(
        out,
        "{} on {}, by {}\n",
        counted(args.samples, "sample"),
        board.size(),
        request.method
    )?;
    writeln!(out, "Moves, by digit and (dx, dy)")?;
    chart(out, &stats.moves, |digit| {
        let Square { row, col } = Move::ALL[digit].destination(Square::default());
        format!("{digit} ({col:2},{row:2})")
    })?;
    writeln!(out, "\nTurns, by the change of digit")?;
    chart(out, &stats.turns, |change| {
        let way = match change {
            0 => "ahead",
            1..=3 => "left",
            4 => "back",
            _ => "right",
        };
        format!("{change} {way:7}")
    })?;
    Ok(Verdict::Answered)
}

fn chart(out: &mut dyn Write, shares: &Shares, label: impl Fn(usize) -> String) -> io::Result<()> {
    let longest = shares.mean.into_iter().fold(f64::MIN_POSITIVE, f64::max);
    for (at, (mean, stdev)) in shares.mean.into_iter().zip(shares.stdev()).enumerate() {
        let eighths = (mean / longest * BAR_WIDTH * 8.0).round() as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        writeln!(
            out,
            "  {}  {:5.2}% ±{:5.2}  {bar}",
            label(at),
            mean * 100.0,
            stdev * 100.0
        )?;
    }
    Ok(())
}
