//! A statement as a value, so that it can be tried again on another connection.

use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Executor, FromRow, Row};
use tokio::time::Instant;

use crate::config::DatabaseUrl;
use crate::games::{GameId, Place, PlayerId, Timestamp};
use crate::store::{Error, Result};

/// The few places where the two databases need different words.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    pub fn of(url: &DatabaseUrl) -> Self {
        if url.is_sqlite() { Self::Sqlite } else { Self::Postgres }
    }

    /// A statement with a table `given` of any number of `rows`, in one round trip. They travel
    /// as JSON arrays in `$1`. Each of `columns` is a name, with ` TEXT` unless it is a number.
    pub fn rows_as_table(self, columns: &str, rows: &impl Serialize, body: &str) -> Statement {
        let column = |(index, column): (usize, &str)| match column.strip_suffix(" TEXT") {
            Some(name) => format!("value ->> {index} AS {name}"),
            None => format!("CAST(value ->> {index} AS BIGINT) AS {column}"),
        };
        let columns = columns.split(", ").enumerate().map(column).collect::<Vec<_>>().join(", ");
        let source = match self {
            Self::Sqlite => "json_each($1)",
            Self::Postgres => "jsonb_array_elements(CAST($1 AS jsonb))",
        };
        let rows = serde_json::to_string(rows).expect("rows are arrays of numbers and strings");
        sql(format!("WITH given AS (SELECT {columns} FROM {source}) {body}")).with(rows)
    }

    pub(super) fn begin(self) -> &'static str {
        if self == Self::Sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }
    }

    /// A text column as bytes, which can be fetched however damaged they are.
    pub fn bytes(self, column: &str) -> String {
        match self {
            Self::Sqlite => format!("CAST({column} AS BLOB)"),
            Self::Postgres => format!("convert_to({column}, 'UTF8')"),
        }
    }

    /// Deletes no more than `limit` of the rows that meet `condition`.
    pub fn delete_some(self, table: &str, condition: &str, limit: u64) -> Statement {
        let some = format!("FROM {table} WHERE {condition} LIMIT {limit}");
        sql(match self {
            Self::Sqlite => format!("DELETE FROM {table} WHERE rowid IN (SELECT rowid {some})"),
            Self::Postgres => {
                format!("DELETE FROM {table} WHERE ctid = ANY (ARRAY (SELECT ctid {some}))")
            }
        })
    }
}

#[derive(Clone)]
pub struct Statement {
    pub text: String,
    parameters: Vec<Parameter>,
    deadline: Option<Instant>,
}

/// `text` is Parlor's own. Whatever comes from outside goes in by [`Statement::with`].
pub fn sql(text: impl Into<String>) -> Statement {
    Statement { text: text.into(), parameters: Vec::new(), deadline: None }
}

impl Statement {
    /// Binds the next parameter.
    pub fn with(mut self, parameter: impl Into<Parameter>) -> Self {
        self.parameters.push(parameter.into());
        self
    }

    /// It is not sent after `deadline`, however long a connection took to open.
    pub fn by(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    pub(super) async fn run_on(&self, connection: &mut AnyConnection) -> Result<Output> {
        if self.deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            return Err(Error::NotSent);
        }
        let mut output = Output::default();
        let mut steps = connection.fetch_many(self.query());
        while let Some(step) = steps.try_next().await? {
            step.either(|done| output.changed += done.rows_affected(), |row| output.rows.push(row));
        }
        Ok(output)
    }

    pub(super) fn query(&self) -> Query<'_, Any, AnyArguments> {
        let query = sqlx::query(AssertSqlSafe(self.text.as_str()));
        self.parameters.iter().fold(query, |query, parameter| match parameter {
            Parameter::Number(number) => query.bind(number),
            Parameter::Text(text) => query.bind(text.as_deref()),
        })
    }
}

#[derive(Clone)]
pub enum Parameter {
    Number(Option<i64>),
    Text(Option<String>),
}

/// SQL has no unsigned integers. The cast keeps every bit, so it can be undone.
pub fn int(value: u64) -> i64 {
    value as i64
}

macro_rules! parameters {
    ($($source:ty: $value:ident => $parameter:expr;)*) => {
        $(impl From<$source> for Parameter {
            fn from($value: $source) -> Self {
                $parameter
            }
        })*
    };
}

parameters! {
    i64: number => Some(number).into();
    Option<i64>: number => Self::Number(number);
    u64: number => int(number).into();
    GameId: id => id.0.into();
    PlayerId: id => id.0.into();
    Place: place => place.0.into();
    Timestamp: time => time.0.into();
    Option<String>: text => Self::Text(text);
    String: text => Self::Text(Some(text));
    &str: text => text.to_owned().into();
}

#[derive(Default)]
pub struct Output {
    pub rows: Vec<AnyRow>,
    /// How many rows were written or deleted.
    pub changed: u64,
}

impl Output {
    pub fn all<T: for<'r> FromRow<'r, AnyRow>>(&self) -> Result<Vec<T>> {
        Ok(self.rows.iter().map(T::from_row).collect::<sqlx::Result<_>>()?)
    }

    pub fn first<T: for<'r> FromRow<'r, AnyRow>>(&self) -> Result<Option<T>> {
        Ok(self.rows.first().map(T::from_row).transpose()?)
    }

    /// The numbers in the first row, or zeros if there is none.
    pub fn counts<const N: usize>(&self) -> Result<[u32; N]> {
        let mut counts = [0; N];
        for (index, count) in counts.iter_mut().enumerate() {
            *count = self.rows.first().map_or(Ok(0_i64), |row| row.try_get(index))? as u32;
        }
        Ok(counts)
    }

    /// The first column, which holds numbers.
    pub fn numbers(&self) -> Result<Vec<u64>> {
        Ok(self.all::<(i64,)>()?.into_iter().map(|(number,)| number as u64).collect())
    }

    /// The result of a `COUNT`.
    pub fn count(&self) -> Result<usize> {
        Ok(self.numbers()?.first().map_or(0, |count| *count as usize))
    }
}
