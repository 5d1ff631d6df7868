//! Copies rows between any two databases. The tables are those that the migrations make, so a new
//! one needs no line here.

use anyhow::{Result, bail};
use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::store::database::{Dialect, DirectConnection, Statement, sql};

const ROWS_IN_A_BATCH: usize = 2000;
/// A saved race can be a thousand times the size of a score.
const TEXT_IN_A_BATCH: usize = 1 << 20;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub rows_copied: usize,
    pub rows: usize,
}

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub name: String,
    pub is_text: bool,
}

/// Found by running the migrations up to `schema`, so that no name in a statement is a file's.
pub async fn tables_of(schema: i64) -> Result<Vec<Table>> {
    let mut model = DirectConnection::in_memory().await?;
    model.migrate_to(schema).await?;
    tables_in(&mut model).await
}

pub async fn tables_in(model: &mut DirectConnection) -> Result<Vec<Table>> {
    let select = "SELECT tables.name, columns.name, columns.type
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name <> '_sqlx_migrations'
        ORDER BY tables.rowid, columns.cid";
    let described: Vec<(String, String, String)> = model.run(sql(select)).await?.all()?;
    let column = |(table, name, kind): &(String, String, String)| match kind.as_str() {
        "TEXT" | "BIGINT" => Ok(Column { name: name.clone(), is_text: kind == "TEXT" }),
        _ => bail!("a backup cannot hold {table}.{name}, which is neither TEXT nor BIGINT"),
    };
    let table = |columns: &[(String, String, String)]| {
        let name = columns[0].0.clone();
        Ok(Table { name, columns: columns.iter().map(column).collect::<Result<_>>()? })
    };
    described.chunk_by(|one, next| one.0 == next.0).map(table).collect()
}

/// Makes the rows of `target` those of `source`. The caller holds a transaction on each that needs
/// one. Returns how many rows there are.
pub async fn copy_rows(
    tables: &[Table],
    source: &mut DirectConnection,
    target: &mut DirectConnection,
    mut report: impl FnMut(Progress),
) -> Result<usize> {
    let mut progress = Progress::default();
    for table in tables {
        progress.rows += table.count_rows(source).await?;
    }
    for table in tables {
        target.run(sql(format!("DELETE FROM {}", table.name))).await?;
        let select = table.select_all(source.dialect);
        let mut rows = source.rows(&select);
        loop {
            let mut batch = Batch::default();
            while !batch.is_full()
                && let Some(row) = rows.try_next().await?
            {
                batch.add(table, &row)?;
            }
            target.run(table.insert(target.dialect, &batch)).await?;
            progress.rows_copied += batch.rows.len();
            report(progress);
            if !batch.is_full() {
                break;
            }
        }
    }
    Ok(progress.rows_copied)
}

impl Table {
    pub async fn count_rows(&self, database: &mut DirectConnection) -> Result<usize> {
        Ok(database.run(sql(format!("SELECT COUNT(*) FROM {}", self.name))).await?.count()?)
    }

    fn select_all(&self, dialect: Dialect) -> Statement {
        let columns = self.list_columns(|text_column| dialect.bytes(text_column));
        sql(format!("SELECT {columns} FROM {}", self.name))
    }

    fn insert(&self, dialect: Dialect, batch: &Batch) -> Statement {
        let names = self.list_columns(str::to_owned);
        let insert = format!("INSERT INTO {} ({names}) SELECT * FROM given", self.name);
        let columns = self.list_columns(|name| format!("{name} TEXT"));
        dialect.rows_as_table(&columns, &batch.rows, &insert)
    }

    fn list_columns(&self, write_text_column: impl Fn(&str) -> String) -> String {
        let write = |Column { name, is_text }: &Column| {
            if *is_text { write_text_column(name) } else { name.clone() }
        };
        self.columns.iter().map(write).collect::<Vec<_>>().join(", ")
    }
}

#[derive(Default)]
struct Batch {
    rows: Vec<Vec<Value>>,
    text_length: usize,
}

impl Batch {
    fn is_full(&self) -> bool {
        self.rows.len() >= ROWS_IN_A_BATCH || self.text_length >= TEXT_IN_A_BATCH
    }

    fn add(&mut self, table: &Table, row: &AnyRow) -> sqlx::Result<()> {
        let mut values = Vec::with_capacity(table.columns.len());
        for (index, column) in table.columns.iter().enumerate() {
            values.push(if column.is_text {
                let bytes: Option<Vec<u8>> = row.try_get(index)?;
                self.text_length += bytes.as_ref().map_or(0, Vec::len);
                bytes.as_deref().map(portable_text).into()
            } else {
                row.try_get::<Option<i64>, _>(index)?.into()
            });
        }
        self.rows.push(values);
        Ok(())
    }
}

/// A game that was put aside may hold any bytes. PostgreSQL takes only UTF-8, and no NUL.
fn portable_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "\u{FFFD}")
}
