//! Lines for whoever runs Parlor. Unlike `println!`, these do not panic on a pipe that has closed.

use std::fmt::Display;
use std::io::{self, Write};

pub fn print_line(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}

pub fn print_complaint(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}
