//! For development only: what stands in for the world around Parlor.

pub mod fake;
pub mod postgres;
