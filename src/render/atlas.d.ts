declare module 'virtual:atlas' {
  const address: string;
  export default address;
}
