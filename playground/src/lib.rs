//! For development only: what stands in for the world around Parlor.

pub mod fake;
mod loopback;
pub mod page;
pub mod postgres;
