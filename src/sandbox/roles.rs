//! Roles, and who holds them.

use serde_json::{Value, json};

use super::{
    id::{FIRST_ROLE, GuildId, RoleId, UserId},
    places::{ADMINISTRATOR, EVERYDAY},
    server::Sandbox,
    user::User,
    world::World,
};

pub(super) struct Role {
    pub id: RoleId,
    pub name: String,
    permissions: u64,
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

    pub fn is_administrator(&self, user: UserId, guild: GuildId) -> bool {
        let held = self.roles_of(user, guild);
        self.roles_in(guild).any(|role| role.permissions & ADMINISTRATOR != 0 && held.contains(&role.id))
    }

    fn add_role(&mut self, guild: GuildId, name: &str, permissions: u64) -> RoleId {
        let id = RoleId(FIRST_ROLE + self.roles.len() as u64);
        self.roles.push(Role { id, name: name.to_owned(), permissions, guild: Some(guild) });
        id
    }

    /// With the role of everyone, which has its server's id.
    pub fn roles_json(&self, guild: GuildId) -> Vec<Value> {
        let own = self.roles_in(guild).map(Role::json);
        [role_json(RoleId(guild.0), "@everyone", EVERYDAY)].into_iter().chain(own).collect()
    }
}

impl Role {
    pub fn json(&self) -> Value {
        role_json(self.id, &self.name, self.permissions)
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
        self.change(|world| world.add_role(guild, name, 0))
    }

    /// Deletes a role, which takes it from all who hold it.
    pub fn delete_role(&self, id: RoleId) {
        self.change(|world| world.roles.iter_mut().filter(|role| role.id == id).for_each(|role| role.guild = None));
    }
}

impl User {
    /// Gives them a role with Administrator, so that they manage this server and see all its channels.
    pub fn make_administrator(&self) {
        let role =
            self.sandbox.change(|world| Some(world.add_role(world.guild_of(self.channel)?, "Admin", ADMINISTRATOR)));
        self.update(|person| person.roles.extend(role));
    }

    /// Gives them a role.
    pub fn take_role(&self, role: RoleId) {
        self.update(|person| _ = person.roles.insert(role));
    }
}
