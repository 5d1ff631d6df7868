use std::sync::Arc;

use super::Result;
use super::database::{self, Claim, Dialect, Holder, Output, Pool, Priority, Statement};
use super::reader::Reader;
use super::writer::Writer;
use crate::config::DatabaseUrl;

/// A handle, cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub(super) pool: Arc<Pool>,
    pub(super) reader: Reader,
    pub(super) writer: Writer,
    _claim: Arc<Claim>,
}

impl Store {
    pub async fn open(url: &DatabaseUrl) -> anyhow::Result<Self> {
        let claim = Arc::new(Claim::take(url, Holder::Bot).await?);
        let pool = Arc::new(Pool::new(Dialect::of(url), database::prepare(url).await?));
        let reader = Reader::spawn(pool.clone());
        Ok(Self { reader, writer: Writer::spawn(pool.clone()), pool, _claim: claim })
    }

    pub(super) fn dialect(&self) -> Dialect {
        self.pool.dialect
    }

    pub(super) async fn run(&self, statement: Statement) -> Result<Output> {
        self.pool.run(Priority::Interactive, statement).await
    }

    pub(super) async fn run_in_background(&self, statement: Statement) -> Result<Output> {
        self.pool.run(Priority::Background, statement).await
    }
}
