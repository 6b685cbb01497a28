declare module 'virtual:licences' {
  const shipped: import('#shared/domain/licences.ts').Licensed[];
  export default shipped;
}
