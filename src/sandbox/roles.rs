//! Roles, and who holds them.

use serde_json::{Value, json};

use super::id::{FIRST_ROLE, GuildId, RoleId, UserId};
use super::places::EVERYDAY;
use super::server::Sandbox;
use super::user::User;
use super::world::World;

pub(super) struct Role {
    pub id: RoleId,
    pub name: String,
    /// `None` once it is deleted.
    guild: Option<GuildId>,
}

impl World {
    pub fn roles_in(&self, guild: GuildId) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(move |role| role.guild == Some(guild))
    }

    pub fn roles_of(&self, user: UserId, guild: GuildId) -> Vec<RoleId> {
        let is_held = |id: &RoleId| self.people.get(&user).is_some_and(|person| person.roles.contains(id));
        self.roles_in(guild).map(|role| role.id).filter(is_held).collect()
    }

    /// With the role of everyone, which has its server's id.
    pub fn roles_json(&self, guild: GuildId) -> Vec<Value> {
        let own = self.roles_in(guild).map(Role::json);
        [role_json(RoleId(guild.0), "@everyone", EVERYDAY)].into_iter().chain(own).collect()
    }
}

impl Role {
    pub fn json(&self) -> Value {
        role_json(self.id, &self.name, 0)
    }
}

fn role_json(id: RoleId, name: &str, permissions: u64) -> Value {
    json!({
        "id": id, "name": name, "permissions": permissions.to_string(), "position": 0, "flags": 0,
        "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": true,
    })
}

impl Sandbox {
    /// Adds a role that anyone may mention, and that grants nothing.
    pub fn add_role(&self, guild: GuildId, name: &str) -> RoleId {
        self.change(|world| {
            let id = RoleId(FIRST_ROLE + world.roles.len() as u64);
            world.roles.push(Role { id, name: name.to_owned(), guild: Some(guild) });
            id
        })
    }

    /// Deletes a role, which takes it from all who hold it.
    pub fn delete_role(&self, id: RoleId) {
        self.change(|world| world.roles.iter_mut().filter(|role| role.id == id).for_each(|role| role.guild = None));
    }
}

impl User {
    /// Gives them a role.
    pub fn take_role(&self, role: RoleId) {
        self.update(|person| _ = person.roles.insert(role));
    }
}
