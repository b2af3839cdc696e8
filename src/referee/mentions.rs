//! Which texts, pictures and prompts a state or an event refers to.
//!
//! An export holds only the texts that its reader's events name. Walking them as a serializer finds every id, also in
//! events that are added later.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer, ser};
use serde_json::Error;

use crate::ids::{PictureId, PromptId, TextId};

#[derive(Debug, Default)]
pub struct Mentions {
    /// How often each is named.
    pub texts: BTreeMap<u32, usize>,
    pub pictures: BTreeSet<u32>,
    pub last_prompt: u32,
    /// The tag of the id whose number comes next.
    inside: &'static str,
}

impl Mentions {
    pub fn of(value: &impl Serialize) -> Result<Self, Error> {
        let mut mentions = Self::default();
        value.serialize(&mut mentions)?;
        Ok(mentions)
    }
}

type Walked = Result<(), Error>;

macro_rules! leaves {
    ($($method:ident($($ignored:ty),*))*) => {$(
        fn $method(self $(, _: $ignored)*) -> Walked {
            Ok(())
        }
    )*};
}

macro_rules! branches {
    ($($method:ident($($ignored:ty),*) -> $compound:ident)*) => {$(
        type $compound = Self;

        fn $method(self $(, _: $ignored)*) -> Result<Self, Error> {
            Ok(self)
        }
    )*};
}

impl Serializer for &mut Mentions {
    type Ok = ();
    type Error = Error;

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, name: &'static str, value: &T) -> Walked {
        self.inside = name;
        value.serialize(&mut *self)?;
        self.inside = "";
        Ok(())
    }

    fn serialize_u32(self, id: u32) -> Walked {
        match self.inside {
            TextId::TAG => *self.texts.entry(id).or_default() += 1,
            PictureId::TAG => self.pictures.extend([id]),
            PromptId::TAG => self.last_prompt = self.last_prompt.max(id),
            _ => {}
        }
        Ok(())
    }

    fn serialize_some<T: ?Sized + Serialize>(self, value: &T) -> Walked {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized + Serialize>(self, _: &str, _: u32, _: &str, value: &T) -> Walked {
        value.serialize(self)
    }

    leaves! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u64(u64) serialize_f32(f32) serialize_f64(f64)
        serialize_none() serialize_unit() serialize_unit_struct(&str) serialize_unit_variant(&str, u32, &str)
    }

    branches! {
        serialize_seq(Option<usize>) -> SerializeSeq
        serialize_tuple(usize) -> SerializeTuple
        serialize_tuple_struct(&str, usize) -> SerializeTupleStruct
        serialize_tuple_variant(&str, u32, &str, usize) -> SerializeTupleVariant
        serialize_map(Option<usize>) -> SerializeMap
        serialize_struct(&str, usize) -> SerializeStruct
        serialize_struct_variant(&str, u32, &str, usize) -> SerializeStructVariant
    }
}

macro_rules! compounds {
    ($($compound:ident: $($method:ident($($ignored:ty)?)),+;)*) => {$(
        impl ser::$compound for &mut Mentions {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: ?Sized + Serialize>(&mut self, $(_: $ignored,)? value: &T) -> Walked {
                value.serialize(&mut **self)
            })+

            fn end(self) -> Walked {
                Ok(())
            }
        }
    )*};
}

compounds! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(&str);
    SerializeStructVariant: serialize_field(&str);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::Seat;

    #[test]
    fn ids_are_told_from_other_numbers() {
        let event = (Seat(1), Some(TextId(3)), Some(PictureId(4)));
        let found = Mentions::of(&(vec![event], 9_u32, [PromptId(7), PromptId(5)], 8_u32)).unwrap();
        assert_eq!((found.texts, found.pictures, found.last_prompt), ([(3, 1)].into(), [4].into(), 7));
    }
}
