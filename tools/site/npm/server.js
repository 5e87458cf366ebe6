// What a server-side renderer imports: there is no DOM there, and so no element to define.

export {};
