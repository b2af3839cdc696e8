//! Reading rows into structs, and typed ids into and out of columns.

use sqlx::{
    Database, Decode, Encode, Sqlite, Type,
    encode::IsNull,
    error::BoxDynError,
    sqlite::{SqliteTypeInfo, SqliteValueRef},
};

use crate::ids::{
    Address, ChannelId, EntryId, GuildId, InteractionId, MessageId, OutboxId, PictureId, PostId, PromptId, Seat,
    Signature, TableId, TextId, UserId,
};

/// Reads each field of a struct from the column of its name. sqlx's own derive would compile SQLite a second time.
macro_rules! from_row {
    ($(#[$_attribute:meta])* pub struct $name:ident { $($(#[$_doc:meta])* pub $field:ident: $_type:ty,)* }) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $name {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                Ok(Self { $($field: sqlx::Row::try_get(row, stringify!($field))?,)* })
            }
        }
    };
}
pub(super) use from_row;

macro_rules! stored_as_integers {
    ($($id:ident($integer:ty)),*) => {$(
        impl Type<Sqlite> for $id {
            fn type_info() -> SqliteTypeInfo {
                <$integer as Type<Sqlite>>::type_info()
            }

            fn compatible(column: &SqliteTypeInfo) -> bool {
                <$integer as Type<Sqlite>>::compatible(column)
            }
        }

        impl Encode<'_, Sqlite> for $id {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode_by_ref(&self.0, buffer)
            }
        }

        impl Decode<'_, Sqlite> for $id {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                <$integer as Decode<Sqlite>>::decode(value).map(Self)
            }
        }
    )*};
}

stored_as_integers!(TableId(i64), UserId(i64), ChannelId(i64), GuildId(i64), MessageId(i64), InteractionId(i64));
stored_as_integers!(Signature(i64), PromptId(u32));
stored_as_integers!(OutboxId(i64), PostId(i64), EntryId(i64), Address(i64), TextId(u32), PictureId(u32), Seat(u16));
